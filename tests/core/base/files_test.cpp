#include "core/base/files.h"

#include "core/base/document.h"
#include "core/base/json.h"
#include "core/base/json_parsing.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

constexpr DocumentFormat textFormat{"sample", 2, DocumentFormat::Encoding::JsonText, 1};
constexpr DocumentFormat binaryFormat{"sample", 2, DocumentFormat::Encoding::Binary, 1};

int numberIn(const fs::path& file, const DocumentFormat& format) {
    int number = 0;
    readDocument(file, format, [&](const Json& json) { number = json.at("number"); });
    return number;
}

QString refusalOf(const fs::path& file, const DocumentFormat& format) {
    const QString message = errorOf<FileError>([&] { numberIn(file, format); });
    EXPECT_TRUE(contains(message, toText(file)));
    return message.mid(toText(file).size());
}

TEST(Files, AreReplacedWholeWithNothingLeftBeside) {
    const Scratch scratch;
    const fs::path file = scratch.write("new/folder/été", "a long first text");
    requireWritable(file);
    EXPECT_EQ(contentOf(file), "a long first text");
    writeFileAtomically(file, "short");
    EXPECT_EQ(contentOf(file), "short");
    EXPECT_EQ(std::ranges::distance(fs::directory_iterator(file.parent_path())), 1);
}

TEST(Files, ThatCannotBeWrittenUnderTheirNameAreRefused) {
    const Scratch scratch;
    for (const fs::path& file : {scratch.path(), scratch.write("file", "") / "below", scratch / "caf\xe9"}) {
        EXPECT_TRUE(contains(errorOf<FileError>([&] { requireWritable(file); }), "cannot be written"));
        EXPECT_THROW(writeFileAtomically(file, "text"), FileError);
    }
    EXPECT_EQ(std::ranges::distance(fs::directory_iterator(scratch.path())), 1);
}

TEST(Documents, ComeBackInBothEncodings) {
    const Scratch scratch;
    for (const DocumentFormat& format : {textFormat, binaryFormat}) {
        writeDocument(scratch / "file", format, {{"number", 7}});
        EXPECT_EQ(numberIn(scratch / "file", format), 7);
        EXPECT_TRUE(declaresFormat(scratch / "file", format));
        EXPECT_FALSE(declaresFormat(scratch / "file", {"other", 2, format.encoding, 1}));
    }
}

TEST(Documents, ThatAreCutShortStillDeclareTheirFormat) {
    const Scratch scratch;
    for (const DocumentFormat& format : {textFormat, binaryFormat}) {
        writeDocument(scratch / "whole", format, {{"numbers", std::vector(500, 7)}});
        EXPECT_TRUE(declaresFormat(scratch.write("cut", contentOf(scratch / "whole").substr(0, 200)), format));
    }
}

TEST(Documents, DeclareTheirFormatAnywhereInTheOutermostObject) {
    const Scratch scratch;
    const auto declares = [&](const std::string& text) { return declaresFormat(scratch.write("a", text), textFormat); };
    EXPECT_TRUE(declares(R"({"a": [{"format": "other"}, ")" + std::string(9000, 'a') + R"("], "format": "sample"})"));
    EXPECT_FALSE(declares(R"({"a": {"format": "sample"}, "b": "format", "c": "sample"})"));
    EXPECT_FALSE(declares(R"({"format": ["sample"]})"));
    EXPECT_FALSE(declares(R"({"a": )" + std::string(100'000, '[')));
}

TEST(Cbor, OfEveryKindOfValueComesBackAndIsRefusedIfCutOrNestedTooDeeply) {
    const Json values = {{"whole", {0, 23, 24, 256, 65536, UINT64_MAX, -1, -70000}},
                         {"others", {0.5, 0.1, true, nullptr, Json::object(), std::string(300, '\x7f')}},
                         {"bytes", Json::binary(std::vector<uint8_t>(70000, 0x81))}};
    std::string bytes;
    Json::to_cbor(values, bytes);
    EXPECT_EQ(parseCbor(bytes), values);
    for (size_t length = 0; length < 420; ++length) {
        EXPECT_THROW(parseCbor(bytes.substr(0, length)), Inconsistent) << length;
    }
    // Lists of one item, and lists and strings of no stated length.
    for (const char opening : {'\x81', '\x9f', '\x7f'}) {
        EXPECT_THROW(parseCbor(std::string(1'000'000, opening) + '\0'), Inconsistent);
    }
}

TEST(Documents, MayBeOlderAndSavedWithAByteOrderMarkAndWindowsLineEnds) {
    const Scratch scratch;
    const auto file =
        scratch.write("file", "\xef\xbb\xbf{\"format\": \"sample\",\r\n\"version\": 1, \"number\": 7}\r\n");
    EXPECT_EQ(numberIn(file, textFormat), 7);
}

TEST(Documents, AreRefusedWithTheReason) {
    const Scratch scratch;
    const auto refusalOfText = [&](const std::string& text) { return refusalOf(scratch.write("a", text), textFormat); };
    EXPECT_TRUE(contains(refusalOfText(""), "line 1: this is not valid JSON"));
    EXPECT_TRUE(contains(refusalOfText("{\n\"format\": \"sample\",\n}"), "line 3"));
    EXPECT_TRUE(contains(refusalOfText("[1]"), "not a sample file"));
    EXPECT_TRUE(contains(refusalOfText(R"({"format": "sample", "version": 3})"), "newer release"));
    EXPECT_TRUE(contains(refusalOfText(R"({"format": "sample", "version": 2})"), "'number' not found"));
    EXPECT_TRUE(contains(refusalOfText(R"({"format": "sample", "version": 2, "number": "7"})"), "damaged"));
    EXPECT_TRUE(contains(refusalOfText(std::string(2000000, ' ')), "larger than 1 MB"));
}

TEST(Documents, InBinaryNoticeAnyChangedByteAndAnyCut) {
    const Scratch scratch;
    writeDocument(scratch / "whole", binaryFormat, {{"number", 7}});
    const std::string whole = contentOf(scratch / "whole");
    for (size_t place = 0; place < whole.size(); place += 7) {
        std::string changed = whole;
        ++changed[place];
        EXPECT_THROW(numberIn(scratch.write("changed", changed), binaryFormat), FileError) << place;
        EXPECT_THROW(numberIn(scratch.write("cut", whole.substr(0, place)), binaryFormat), FileError) << place;
    }
}

} // namespace
} // namespace bellbird::test
