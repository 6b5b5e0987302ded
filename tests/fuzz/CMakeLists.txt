# Always compiled, so that it cannot rot; only Clang can link it.
add_library(fuzz_entry OBJECT fuzz_readers.cpp)
target_link_libraries(fuzz_entry PUBLIC test_support)

if(TILEWRIGHT_FUZZ)
    add_executable(fuzz_readers)
    target_link_libraries(fuzz_readers PRIVATE fuzz_entry)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()
