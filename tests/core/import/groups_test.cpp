#include "core/audit/grouping.h"
#include "tests/core/import/import_fixture.h"
#include "tests/support/tagged_audio.h"

#include <format>

namespace bellbird::test {
namespace {

class Groups : public Import {
protected:
    void writeTrack(const std::filesystem::path& path, const AudioTags& tags) const {
        writeTaggedTone(root / path, 440, tags, 0.1);
    }

    /// The number of groups in a feature table whose rows have these IDs. The first half is one class.
    size_t countGroups(const QStringList& ids, const std::string& heading = "id") const {
        std::string text = heading + ",x,label\n";
        for (qsizetype row = 0; row < ids.size(); ++row) {
            text +=
                std::format("{},{},{}\n", ids[row].toStdString(), std::sin(row + 1), 2 * row < ids.size() ? "p" : "q");
        }
        root.write("table.csv", text);
        return groupInstances(import({"table.csv"}), {}).groups;
    }
};

TEST_F(Groups, ArtistTagsAreGroupsDespiteSpellingAndGuestsButPlaceholdersAreNot) {
    const QStringList artists{"The Owls",       "owls feat. Wren", "Finch",
                              "Unknown Artist", "Unknown Artist",  "Various Artists"};
    for (qsizetype index = 0; index < artists.size(); ++index) {
        writeTrack(std::format("set/{}/{:c}.flac", index % 2 == 0 ? "rock" : "jazz", static_cast<char>('a' + index)),
                   {{"artist", artists[index]}, {"title", "Song"}});
    }
    const Dataset dataset = import({"set"});
    const Grouping grouping = groupInstances(dataset, {});
    EXPECT_EQ(grouping.groups, 5U);
    EXPECT_TRUE(grouping.separatesArtists);
    EXPECT_EQ(dataset.import.groups.selected.selector, "tag:artist");
    EXPECT_EQ(dataset.instances.front().track.credit, (TrackCredit{"owls feat. Wren", "Song"}));
    EXPECT_TRUE(dataset.subspaces.empty());
    EXPECT_EQ(groupInstances(import({"set"}, {}, {.group = ""}), {}).groups, 6U);
}

TEST_F(Groups, AnArtistTagThatNamesTheCollectionIsNoGroup) {
    for (const char* path : {"set/dog/a.flac", "set/dog/b.flac", "set/rain/c.flac", "set/rain/d.flac"}) {
        writeTrack(path, {{"artist", "Field Recordings"}});
    }
    const Grouping grouping = groupInstances(import({"set"}), {});
    EXPECT_EQ(grouping.groups, 4U);
    EXPECT_FALSE(grouping.separatesArtists);
}

TEST_F(Groups, TheGenreTagIsTheClassOnlyWhereNothingElseGivesOne) {
    writeTrack("flat/a.flac", {{"genre", "Folk"}, {"album", "One"}});
    writeTrack("flat/b.flac", {{"genre", "Punk"}, {"album", "Two"}});
    EXPECT_EQ(formatLabels(import({"flat"})), "a:Folk b:Punk");
    EXPECT_EQ(formatLabels(import({"flat"}, {}, {.label = "tag:album"})), "a:One b:Two");
    writeTrack("shards/000/a.flac", {{"genre", "Folk"}});
    writeTrack("shards/001/b.flac", {{"genre", "Punk"}});
    EXPECT_EQ(formatLabels(import({"shards"})), "a:Folk b:Punk");
    writeTrack("nested/slow/a.flac", {{"genre", "Folk"}});
    writeTrack("nested/quick/b.flac", {{"genre", "Punk"}});
    EXPECT_EQ(formatLabels(import({"nested"})), "a:slow b:quick");
    EXPECT_EQ(formatLabels(import({"nested"}, {}, {.label = "genre"})), "a:Folk b:Punk");
}

TEST_F(Groups, DirectoryLevelsAndNamePatternsCanBeClassesOrGroups) {
    createFiles("set/x/low/ann_dog_1.wav|set/y/high/bob_cat_2.wav");
    EXPECT_EQ(formatLabels(import({"set"}, {}, {.label = "directory:-1"})), "ann_dog_1:low bob_cat_2:high");
    EXPECT_EQ(formatLabels(import({"set"}, {}, {.label = "name:2"})), "ann_dog_1:dog bob_cat_2:cat");
    const Dataset dataset = import({"set"}, {}, {.group = "pattern:^([a-z]+)_"});
    EXPECT_EQ(formatColumn(dataset, dataset.groupColumn), "ann_dog_1:ann bob_cat_2:bob");
    EXPECT_TRUE(
        contains(errorOf<UsageError>([&] { import({"set"}, {}, {.label = "pattern:("}); }), "regular expression"));
    EXPECT_TRUE(contains(errorOf<UsageError>([&] { import({"set"}, {}, {.label = "tag:mood"}); }), "tag:mood"));
}

TEST_F(Groups, TheDirectoriesBelowTheClassesAreArtists) {
    createFiles("set/rock/Owls/One/a.wav|set/rock/Owls/Two/b.wav|set/rock/Finch/c.wav|set/jazz/Owls/d.wav|"
                "set/jazz/Wren/e.wav|set/jazz/Various Artists/f.wav|set/jazz/Various Artists/g.wav");
    const Dataset dataset = import({"set"});
    EXPECT_EQ(formatColumn(dataset, dataset.groupColumn), "a:Owls b:Owls c:Finch d:Owls e:Wren f: g:");
    EXPECT_EQ(groupInstances(dataset, {}).groups, 5U);
}

TEST_F(Groups, SubdirectoriesThatAreNoArtistsLeaveEveryClassTestable) {
    createFiles("one/rock/takes/a.wav|one/rock/takes/b.wav|one/jazz/rips/c.wav|one/jazz/rips/d.wav");
    EXPECT_EQ(groupInstances(import({"one"}), {}).groups, 4U);
    createFiles("two/rock/CD1/01.wav|two/rock/CD1/02.wav|two/rock/CD2/01.wav|two/rock/CD2/02.wav|"
                "two/jazz/2019/01.wav|two/jazz/2019/02.wav|two/jazz/2020/01.wav|two/jazz/2020/02.wav");
    EXPECT_EQ(groupInstances(import({"two"}), {}).groups, 8U);
}

TEST_F(Groups, ARepeatedSourceColumnIsAGroupButNamesNoArtist) {
    std::string text = "file,src_file,label\n";
    for (int row = 0; row < 12; ++row) {
        const std::string name = std::format("{:c}.wav", static_cast<char>('a' + row));
        root.write("set/" + name, "");
        text += std::format("{},{},{}\n", name, 700 + row / 2, row < 6 ? "dog" : "rain");
    }
    root.write("set/list.csv", text);
    const Grouping grouping = groupInstances(import({"set"}), {});
    EXPECT_EQ(grouping.groups, 6U);
    EXPECT_FALSE(grouping.separatesArtists);
}

TEST_F(Groups, TimeRangesAndTakesOfOneSourceAreOneGroup) {
    EXPECT_EQ(
        countGroups({"sea-0-29.mp3", "sea-29-58.mp3", "sea-87-116.mp3", "sky_1.5_4.25", "sky_9.0_12.75", "air-0-29"}),
        3U);
    EXPECT_EQ(
        countGroups({"1-1000-A-0.wav", "1-1000-B-0.wav", "1-1001-A-0.wav", "sea take1", "sea take2", "sky take1"}), 4U);
    EXPECT_EQ(countGroups({"scale-A.wav", "scale-B.wav", "chord-A.wav", "chord-B.wav"}), 4U);
}

TEST_F(Groups, OtherSpellingsOfRangesPartsAndTakesAreOneGroup) {
    EXPECT_EQ(countGroups({"sea_start0_end10", "sea_start10_end20", "sky_0m00s-0m30s", "sky_0m30s-1m00s", "air_0_5_p",
                           "air_5_10_q"}),
              3U);
    EXPECT_EQ(countGroups({"01 Sea (Take 1)", "02 Sea (Take 2)", "Sky", "Sky (take 2)", "70611-6-0-0", "70611-6-1-3"}),
              3U);
    EXPECT_EQ(countGroups({"2021-01-05", "2021-01-06", "2021-02-01", "2021-02-02", "2022-01-05", "2022-01-06"}), 6U);
}

TEST_F(Groups, ASongColumnJoinsRowsWhoseArtistIsUnknownAndOtherIdsJoinNothing) {
    std::string text = "id,x,artist,song_id,license_id,label\n";
    for (int row = 0; row < 12; ++row) {
        text += std::format("{:c},{},{},{},{},{}\n", static_cast<char>('a' + row), std::sin(row + 1),
                            row < 4 ? "Owls" : "Unknown", 100 + row / 2, 500 + row % 4, row < 6 ? "p" : "q");
    }
    root.write("table.csv", text);
    EXPECT_EQ(groupInstances(import({"table.csv"}), {}).groups, 5U);
}

TEST_F(Groups, AnIdColumnWhoseValuesAreInTheFileNamesIsTheSourceInAnySpelling) {
    for (const char* heading : {"fsID", "FSID", "origin_id"}) {
        std::string text = std::format("file,{},label\n", heading);
        for (int row = 0; row < 8; ++row) {
            const std::string name = std::format("{:c}{}x{:c}z.wav", static_cast<char>('a' + row), 700 + row / 2,
                                                 static_cast<char>('a' + row));
            root.write("set/" + name, "");
            text += std::format("{},{}.0,{}\n", name, 700 + row / 2, row < 4 ? "dog" : "rain");
        }
        root.write("set/list.csv", text);
        EXPECT_EQ(groupInstances(import({"set"}), {}).groups, 4U) << heading;
    }
}

TEST_F(Groups, ArtistDirectoriesAreFoundWhereTheTableSpellsTheClassDifferently) {
    createFiles("set/rnb/Owls/a.wav|set/rnb/Owls/b.wav|set/rnb/Wren/c.wav|set/edm/Kite/d.wav|set/edm/Lark/e.wav");
    root.write("set/list.csv", "file,genre\na.wav,R&B\nb.wav,R&B\nc.wav,R&B\nd.wav,Dance\ne.wav,Dance\n");
    EXPECT_EQ(groupInstances(import({"set"}), {}).groups, 4U);
}

TEST_F(Groups, CatalogueNumbersAreSongsButOffsetsAreSlices) {
    EXPECT_EQ(countGroups({"Media-105601", "Media-105602", "Album-884", "Album-233", "Media-310417", "Media-208811",
                           "Album-127", "Album-941"}),
              8U);
    EXPECT_EQ(countGroups(
                  {"sea_30000", "sea_90000", "sky_60000", "sky_90000", "air_0", "air_22050", "ice_44100", "ice_66150"}),
              4U);
}

TEST_F(Groups, FramesThatShareANameAreOneGroupWhateverTheirLabels) {
    EXPECT_EQ(countGroups({"sea", "sea", "sky", "sky", "ice", "ice"}, "name"), 3U);
}

TEST_F(Groups, APlaceholderIdIsNoGroup) {
    EXPECT_EQ(countGroups({"noname", "noname", "sea", "unknown", "unknown", "sky"}), 6U);
    EXPECT_EQ(countGroups({"output.wav", "output.wav", "output.wav", "output.wav"}), 4U);
}

TEST_F(Groups, AScanFindsAudioWhateverItsSuffix) {
    writeTrack("set/rock/no suffix", {});
    writeTrack("set/jazz/b.bin", {});
    root.write("set/jazz/cover.jpg", "\xff\xd8\xff\xe0 not audio");
    EXPECT_EQ(formatLabels(import({"set"})), "b:jazz no suffix:rock");
}

} // namespace
} // namespace bellbird::test
