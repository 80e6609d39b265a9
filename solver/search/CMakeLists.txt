# One kernel source is compiled once for each instruction set; kernel/target.h has the details.
add_library(popsmith_kernel_portable OBJECT kernel/kernel.cpp)
set_target_properties(popsmith_kernel_portable PROPERTIES UNITY_BUILD OFF)

add_library(popsmith_search STATIC beam.cpp bounds.cpp objective.cpp playout.cpp referee_space.cpp
                                   scoreboard.cpp search.cpp selection.cpp solve.cpp spaces.cpp tactics.cpp)
target_link_libraries(popsmith_search PUBLIC popsmith_graph PRIVATE Boost::headers TBB::tbb)
target_sources(popsmith_search PRIVATE $<TARGET_OBJECTS:popsmith_kernel_portable>)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_library(popsmith_kernel_avx2 OBJECT kernel/kernel.cpp)
  set_target_properties(popsmith_kernel_avx2 PROPERTIES UNITY_BUILD OFF)
  target_compile_definitions(popsmith_kernel_avx2 PRIVATE POPSMITH_KERNEL_AVX2)
  target_compile_definitions(popsmith_search PRIVATE POPSMITH_HAS_AVX2_KERNEL)
  target_sources(popsmith_search PRIVATE $<TARGET_OBJECTS:popsmith_kernel_avx2>)
endif()
