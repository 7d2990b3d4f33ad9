#pragma once

#include <QString>

#include <cstdint>

namespace bellbird {

/// What a column's name says about it, whatever its case, spaces and punctuation.
struct NameMeaning {
    enum class Kind : uint8_t {
        Nothing,
        Label,
        Path,
        Id,
        /// An ID that several rows may share.
        Song,
        Group,
        /// A fold, a row number, or the ID of something else.
        Bookkeeping,
        Words,
        /// A number that a list of tracks often has, such as the year.
        Fact,
    };

    Kind kind = Kind::Nothing;
    /// Of two names for one role, the lower is preferred.
    size_t rank = 0;

    bool identifies() const { return kind == Kind::Path || kind == Kind::Id || kind == Kind::Song; }
    bool isRole() const { return identifies() || kind == Kind::Label || kind == Kind::Group; }
};

NameMeaning meaningOf(const QString& name);

/// The name under which a column of groups is written: its own, unless reading would not know that one for groups.
QString headingForGroups(const QString& name);

/// Whether the name has the word "fold", as "Fold No" and "test_fold" do.
bool isFoldColumnName(const QString& name);

/// Whether the column names singers, speakers or the like, which may be the groups or the classes.
bool isPerformerColumnName(const QString& name);

/// Whether the column may name the recording that several rows were cut from, such as "src_file" or "song_id".
bool isSourceColumnName(const QString& name);

/// Only the letters and digits of a name, in lower case.
QString nameKey(const QString& name);

} // namespace bellbird
