#pragma once

#include "core/import/pack/sheet_contents.h"
#include "core/import/sheet_import.h"

namespace tilewright {

/// One thing that an image offers, and what the person has decided about it.
struct Finding {
    enum class Kind { Terrain, Tiles, Sprite, Stamp };

    Kind kind = Kind::Terrain;
    bool isTicked = true;
    /// Empty for one made from the image's name.
    QString name{};
    /// A terrain as each family reads it, and which of those is taken.
    QList<FoundTerrain> readings{};
    int reading = 0;
    FoundThing thing{};
    /// The person pointed at it.
    bool isAskedFor = false;
    /// For a corner set. Unset lets the art decide.
    std::optional<ArtPlace> place{};
    bool addsGround = false;

    const FoundTerrain& terrain() const { return readings[reading]; }
    bool isDoubtful() const { return kind == Kind::Terrain && terrain().isDoubtful; }
    /// Those of a terrain or a stamp.
    QList<TilePos> tiles() const;
};

/// All that one image offers. Doubtful terrains start unticked.
class Findings {
public:
    Findings() = default;
    /// `sheet` has the survey's colour key applied.
    Findings(const SheetContents& contents, const QImage& sheet);

    const QList<Finding>& all() const { return m_all; }
    /// -1 if there is none.
    int indexOf(Finding::Kind kind) const;
    /// The terrain that has this tile, or else the stamp. -1 if there is neither.
    int indexAt(TilePos tile) const;
    int count(Finding::Kind kind) const;
    QString nameOf(int index, const QString& imageName) const;

    /// Stamps are made of the plain tiles, so their ticks follow each other.
    void setTicked(int index, bool ticked);
    void rename(int index, const QString& name) { m_all[index].name = name.trimmed(); }
    void chooseReading(int index, int reading) { m_all[index].reading = reading; }
    void setPlace(int index, ArtPlace place) { m_all[index].place = place; }
    void setAddsGround(int index, bool adds) { m_all[index].addsGround = adds; }
    /// Adds a terrain that the person pointed at, in place of what was made of its tiles, and gives
    /// its index. The last such one that was left unticked goes.
    int addTerrain(const QList<FoundTerrain>& readings);

    /// Nothing when nothing is ticked.
    std::optional<SheetImport> request(const ImageSource& image, const QString& imageName) const;

private:
    Survey m_survey;
    QList<Finding> m_all;
};

} // namespace tilewright
