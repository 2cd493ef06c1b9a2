ladder_add_suite(worst-subjects SOURCES sorts.cc sets.cc substring.cc)
