# What the install tests share. Each works in an empty SCRATCH folder.
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})
set(ENV{QT_QPA_PLATFORM} offscreen)
set(ENV{LC_ALL} C.UTF-8)
unset(ENV{LANGUAGE})
unset(ENV{DESTDIR})

# Runs a command that must succeed, and leaves what it printed in `output`.
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SCRATCH}
                    RESULT_VARIABLE result OUTPUT_VARIABLE printed ERROR_VARIABLE errors)
    if(NOT result EQUAL 0)
        message(FATAL_ERROR "${ARGN} gave ${result}:\n${printed}\n${errors}")
    endif()
    set(output "${printed}" PARENT_SCOPE)
endfunction()

function(expect_match text pattern)
    if(NOT text MATCHES "${pattern}")
        message(FATAL_ERROR "Expected ${pattern} in:\n${text}")
    endif()
endfunction()

# Installs and then moves the result, so that nothing can rely on the path it was installed to.
# Naming the component keeps the manifest of a real installation from being overwritten.
function(install_into prefix)
    run(${CMAKE_COMMAND} --install ${BUILD} --config ${CONFIG} --component Unspecified
        --prefix ${SCRATCH}/first)
    file(RENAME ${SCRATCH}/first ${prefix})
endfunction()

function(check_programs_in prefix)
    set(cli ${prefix}/bin/tilewright-cli)
    file(COPY ${ART}/grass.png DESTINATION ${SCRATCH})
    run(${cli} new level.twmap --size 20x15)
    run(${cli} import level.twmap grass.png)
    run(${cli} generate level.twmap --terrain 0 --kind islands --density 0.5)
    run(${cli} export level.twmap level.tmx)
    run(${cli} check level.tmx)
    expect_match("${output}" "\"terrain_cells\": *150[^0-9]")
    run(${cli} export level.twmap level.png)
    file(READ ${SCRATCH}/level.png png_size OFFSET 16 LIMIT 8 HEX)
    expect_match(${png_size} "^00000280000001e0$")
    run(${prefix}/bin/tilewright --version)
    expect_match("${output}" "Tilewright ${VERSION}")
endfunction()
