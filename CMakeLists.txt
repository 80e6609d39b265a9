cmake_minimum_required(VERSION 3.25)
project(Popsmith VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Qt 6.4's moc cannot parse the C++20 headers that the compiler's own macros would switch on.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

option(BUILD_TESTING "Offer the tests and benchmarks as targets" ON)
option(POPSMITH_FUZZ "Offer the libFuzzer targets; needs clang" OFF)

find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent Svg LinguistTools)
find_package(TBB REQUIRED)

# Fused multiply-add would make launcher landings and seeded searches differ between processors.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    -ffp-contract=off)
add_compile_definitions(POPSMITH_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})

enable_testing()
add_subdirectory(translations)
add_subdirectory(model/level)
add_subdirectory(model/judge)
add_subdirectory(model/formats)
add_subdirectory(model/editing)
add_subdirectory(solver/graph)
add_subdirectory(solver/search)
add_subdirectory(solver/design)
add_subdirectory(solver/train)
add_subdirectory(solver/judge)
add_subdirectory(app/render)
add_subdirectory(app/jobs)
add_subdirectory(app/cli)
add_subdirectory(app/editor)
add_subdirectory(resources)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
