# Configured by scripts/: under Emscripten for the library, and natively for the tests, the fuzzers and the tools.
cmake_minimum_required(VERSION 3.28)
project(sugatami CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(SUGATAMI_PREFIX "" CACHE PATH "The conda prefix that holds the libraries")
option(SUGATAMI_FUZZ "Guide libFuzzer through the core, instead of counting the lines that tests reach" OFF)
option(SUGATAMI_TOOLS "Optimise and do not sanitise, for training and scoring the solver" OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror)
if(EMSCRIPTEN)
  add_compile_options(-Oz -msimd128 -msse4.1 -fno-exceptions -DNDEBUG) # Eigen reaches wasm's SIMD through SSE
elseif(SUGATAMI_TOOLS)
  add_compile_options(-O2 -march=native -DNDEBUG)
  add_link_options(-fuse-ld=lld)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
  add_link_options(-fuse-ld=lld ${sanitizers})
endif()

# The prefix's whole include/ would shadow Emscripten's own headers, so each library is exposed alone.
set(libraries ${CMAKE_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${libraries})
foreach(library eigen3/Eigen fast_float magic_enum rapidjson)
  cmake_path(GET library FILENAME name)
  file(CREATE_LINK ${SUGATAMI_PREFIX}/include/${library} ${libraries}/${name} SYMBOLIC)
endforeach()

set(cp932_table ${CMAKE_BINARY_DIR}/generated/cp932_table.inc)
add_custom_command(
  OUTPUT ${cp932_table}
  COMMAND node ${CMAKE_SOURCE_DIR}/scripts/cp932-table.js ${cp932_table}
  DEPENDS scripts/cp932-table.js)
add_custom_target(generated DEPENDS ${cp932_table})

# Parsing these is most of a source's compile time. clang-tidy goes without, and so still finds a missing include.
set(slow_headers <Eigen/Geometry> <algorithm> <expected> <functional> <map> <ranges> <string> <vector>)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(core STATIC ${core_sources})
add_dependencies(core generated)
target_include_directories(core PUBLIC core PRIVATE ${CMAKE_BINARY_DIR}/generated)
target_include_directories(core SYSTEM PUBLIC ${libraries})
target_compile_options(core PRIVATE -fno-exceptions)
target_compile_definitions(core PUBLIC EIGEN_NO_IO)
target_precompile_headers(core PRIVATE ${slow_headers})

if(EMSCRIPTEN)
  # The page has a download budget, so only code that runs once a key, vertex or point is optimised for speed.
  set(cold_sources ${core_sources})
  list(FILTER cold_sources EXCLUDE REGEX
    "/core/(animation|capture|files|math|retarget|skeleton|video|zip|keypoints|mirror/(edit|motion)|model/(fields|figure|pm)|names/markers|symmetry/movement|vmd)")
  target_compile_options(core PRIVATE -O2)
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz SKIP_PRECOMPILE_HEADERS ON)

  # Each folder of bindings is a wasm module, so that the page loads only the code that a job needs.
  file(GLOB shared_bindings CONFIGURE_DEPENDS wasm/bindings/*.cpp)
  add_library(bindings OBJECT ${shared_bindings})
  target_include_directories(bindings PUBLIC wasm/bindings)
  target_link_libraries(bindings PUBLIC core embind)
  file(GLOB module_folders CONFIGURE_DEPENDS LIST_DIRECTORIES true wasm/bindings/*)
  list(FILTER module_folders EXCLUDE REGEX "\\.[ch]pp$")
  foreach(folder ${module_folders})
    cmake_path(GET folder FILENAME module)
    file(GLOB module_sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${module} ${module_sources})
    target_link_libraries(${module} PRIVATE bindings)
    set_target_properties(${module} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/lib/core)
    target_link_options(${module} PRIVATE
      -O3 -msimd128 --no-entry "SHELL:--emit-tsd ${module}.d.ts"
      -sEMBIND_AOT -sDYNAMIC_EXECUTION=0 # the page's Content-Security-Policy forbids eval
      -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=wasmBinary,printErr
      -sEXPORTED_RUNTIME_METHODS=HEAPU8
      -sWASM_ASYNC_COMPILATION=0 # so that a crashed instance is replaced within the call that follows
      -sMALLOC=emmalloc # as fast here as the default, and 2.5 kB smaller
      -sABORTING_MALLOC # C code would go on with a null pointer, and wasm lets it write there
      -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=4MB -sSTACK_SIZE=1MB)
  endforeach()
  if(TARGET zip) # Embedded in its JavaScript, so that listZip needs no load().
    target_link_options(zip PRIVATE -sSINGLE_FILE)
  endif()
  return()
endif()

if(SUGATAMI_FUZZ)
  target_compile_options(core PRIVATE -fsanitize=fuzzer-no-link)
elseif(NOT SUGATAMI_TOOLS)
  target_compile_options(core PUBLIC -fprofile-instr-generate=${CMAKE_BINARY_DIR}/core_tests.profraw -fcoverage-mapping)
  target_link_options(core PUBLIC -fprofile-instr-generate)
endif()

file(GLOB simulation_sources CONFIGURE_DEPENDS tests/simulation/*.cpp)
add_library(simulation STATIC ${simulation_sources})
target_include_directories(simulation PUBLIC tests)
target_link_libraries(simulation PUBLIC core)
target_precompile_headers(simulation PRIVATE ${slow_headers})

file(GLOB accuracy_sources CONFIGURE_DEPENDS tests/accuracy/*.cpp)
add_executable(accuracy EXCLUDE_FROM_ALL ${accuracy_sources})
target_link_libraries(accuracy PRIVATE simulation)

file(GLOB training_sources CONFIGURE_DEPENDS training/*.cpp)
add_executable(examples EXCLUDE_FROM_ALL ${training_sources})
target_include_directories(examples PRIVATE .)
target_link_libraries(examples PRIVATE simulation)

find_package(Catch2 3 REQUIRED PATHS ${SUGATAMI_PREFIX} NO_DEFAULT_PATH)
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
add_executable(core_tests ${test_sources})
target_include_directories(core_tests PRIVATE tests/core)
target_link_libraries(core_tests PRIVATE simulation Catch2::Catch2WithMain)
target_precompile_headers(core_tests PRIVATE
  ${slow_headers} <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp>)

file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.cpp)
foreach(source ${fuzz_sources})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
  target_include_directories(fuzz_${name} PRIVATE tests/core)
  target_link_libraries(fuzz_${name} PRIVATE simulation)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
