# The CMake package, both installed and in the build tree, and the Debian package.
include(CMakePackageConfigHelpers)

set(libraries core support results analyze report worker lone probe process harness measure jobs cli)
foreach(name IN LISTS libraries)
  set_target_properties(ladder_${name} PROPERTIES EXPORT_NAME ${name})
endforeach()
list(TRANSFORM libraries PREPEND ladder_)

# One place on every system, so that `ladder new` can find it from the command's own path.
set(package_folder lib/cmake/ladder)
set(built_package "${PROJECT_BINARY_DIR}/${package_folder}")
set(package_files ladderConfig.cmake LadderSuite.cmake WriteBuildFacts.cmake build_facts.cc.in)
foreach(file IN LISTS package_files)
  configure_file("cmake/${file}" "${built_package}/${file}" COPYONLY)
endforeach()
write_basic_package_version_file("${built_package}/ladderConfigVersion.cmake"
                                 COMPATIBILITY AnyNewerVersion)
export(TARGETS ${libraries} NAMESPACE ladder:: FILE "${built_package}/ladderTargets.cmake")

install(TARGETS ${libraries} EXPORT ladderTargets ARCHIVE DESTINATION lib/ladder
        INCLUDES DESTINATION include)
install(EXPORT ladderTargets NAMESPACE ladder:: DESTINATION ${package_folder})
foreach(file IN LISTS package_files ITEMS ladderConfigVersion.cmake)
  install(FILES "${built_package}/${file}" DESTINATION ${package_folder})
endforeach()
install(DIRECTORY ladder DESTINATION include FILES_MATCHING PATTERN "*.h" PATTERN text EXCLUDE)
install(FILES LICENSE DESTINATION share/doc/ladder RENAME copyright)
if(LADDER_BUILD_CATALOGUE)
  install(TARGETS ladder ladder-probe RUNTIME DESTINATION bin)
  # For a user's approach to join, and to be built with other compilers.
  install(DIRECTORY approaches DESTINATION share/ladder FILES_MATCHING PATTERN "*.h" PATTERN "*.cc")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ladder maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Cross-checks solutions to a problem, and measures how they scale")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# It names the very libraries that the programs load, whose names change with their versions.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are what `find_package(ladder)` and `ladder run FILE.cc` need.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "g++, libabsl-dev, libbenchmark-dev, libboost-dev, libcli11-dev, libelf-dev, libhwy-dev, libpugixml-dev, libseccomp-dev, nlohmann-json3-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, git, graphviz, librsvg2-bin, ninja-build, python3, valgrind")
include(CPack)
