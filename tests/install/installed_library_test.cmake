include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

set(prefix "${SCRATCH}/moved here")
install_into(${prefix})

file(GLOB_RECURSE headers RELATIVE ${prefix}/include ${prefix}/include/*)
expect_match("${headers};" "^(tilewright/autotile/[a-z_]+\\.h;)+$")

run(${CMAKE_COMMAND} -S ${prefix}/share/doc/tilewright/example -B example -G ${GENERATOR}
    -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS})
run(${CMAKE_COMMAND} --build example --config ${CONFIG})
find_program(example random_map PATHS ${SCRATCH}/example PATH_SUFFIXES ${CONFIG} NO_DEFAULT_PATH REQUIRED)
run(${example} 7)
set(ids "${output}")
string(REPEAT "[0-9]+," 19 row)
string(REPEAT "${row}[0-9]+\n" 15 rows)
expect_match("${ids}" "^${rows}$")
expect_match("${ids}" ",384,")
expect_match("${ids}" ",[5-9][0-9],")

# The command line must give the same IDs for the same cells.
string(REPLACE "384" "." grid "${ids}")
string(REGEX REPLACE "[0-9]+" "#" grid "${grid}")
string(REPLACE "," "" grid "${grid}")
file(WRITE ${SCRATCH}/grid.txt "${grid}")
run(${prefix}/bin/tilewright-cli resolve grid.txt --scheme xp-tiles)
expect_match("${output}" "^${ids}$")

file(REMOVE_RECURSE ${SCRATCH})
