# One kernel source is compiled once for each instruction set; kernel/target.h has the details.
add_library(popsmith_kernel_portable OBJECT kernel/kernel.cpp)
set_target_properties(popsmith_kernel_portable PROPERTIES UNITY_BUILD OFF)

add_library(popsmith_search STATIC beam.cpp bounds.cpp exact.cpp network.cpp objective.cpp outlook_table.cpp
  pacer.cpp playout.cpp referee_space.cpp scoreboard.cpp search.cpp selection.cpp solve.cpp spaces.cpp tactics.cpp)
target_link_libraries(popsmith_search PUBLIC popsmith_graph PRIVATE Boost::headers TBB::tbb)
target_sources(popsmith_search PRIVATE $<TARGET_OBJECTS:popsmith_kernel_portable>)

foreach(network scoring clearing)
  set(weights ${PROJECT_SOURCE_DIR}/resources/networks/${network}.weights)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/weights_autogen/${network}.cpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
  file(READ ${weights} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(CONFIGURE OUTPUT ${source} CONTENT "#include \"solver/search/weights.h\"
const popsmith::StoredWeights popsmith::${network}Weights{${bytes}};\n")
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(popsmith_search PRIVATE ${source})
endforeach()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_library(popsmith_kernel_avx2 OBJECT kernel/kernel.cpp)
  set_target_properties(popsmith_kernel_avx2 PROPERTIES UNITY_BUILD OFF)
  target_compile_definitions(popsmith_kernel_avx2 PRIVATE POPSMITH_KERNEL_AVX2)
  target_compile_definitions(popsmith_search PRIVATE POPSMITH_HAS_AVX2_KERNEL)
  target_sources(popsmith_search PRIVATE $<TARGET_OBJECTS:popsmith_kernel_avx2>)
endif()
