include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

set(prefix "${SCRATCH}/moved here")
install_into(${prefix})
check_programs_in(${prefix})

run(${prefix}/bin/tilewright-cli --help)
string(REGEX MATCHALL "\n  [a-z][a-z-]+  " commands "${output}")
expect_match("${commands}" "generate")
file(READ ${CMAKE_CURRENT_LIST_DIR}/../../resources/packaging/tilewright-cli.1.in man_page)
string(REPLACE "\\-" "-" man_page "${man_page}")
foreach(command IN LISTS commands)
    string(STRIP ${command} command)
    expect_match("${man_page}" "\\.TP\n\\.B ${command}[ \n]")
endforeach()

file(REMOVE_RECURSE ${SCRATCH})
