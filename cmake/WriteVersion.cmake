# Run as a script with VERSION, SOURCES (a list) and OUTPUT: defines what core/base/version.h declares.
set(digests "")
foreach(source IN LISTS SOURCES)
    file(SHA256 ${source} digest)
    string(APPEND digests ${digest})
endforeach()
string(SHA256 digest ${digests})
file(WRITE ${OUTPUT} "#include \"core/base/version.h\"
std::string_view bellbird::version() { return \"${VERSION}\"; }
std::string_view bellbird::codeDigest() { return \"${digest}\"; }
")
