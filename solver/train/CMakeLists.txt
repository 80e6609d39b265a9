add_executable(popsmith-train main.cpp training.cpp)
set_target_properties(popsmith-train PROPERTIES UNITY_BUILD OFF)
target_link_libraries(popsmith-train PRIVATE popsmith_level Boost::headers CLI11::CLI11)
# These let the square roots and clamps of a training step be vectorised; results stay the same.
target_compile_options(popsmith-train PRIVATE -fno-math-errno -fno-trapping-math)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_definitions(popsmith-train PRIVATE POPSMITH_KERNEL_AVX2)
endif()
