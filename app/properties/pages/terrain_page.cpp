#include "app/properties/fields/join_button.h"
#include "app/properties/fields/variant_list.h"
#include "app/properties/pages/pages.h"
#include "app/state/background_edit.h"
#include "core/edit/map/rule_changes.h"
#include "core/edit/tileset/swatches.h"
#include "core/import/terrain_habits.h"

#include <QRegularExpression>

namespace tilewright {
namespace {

/// People count frames from 1. A word that is no number gives -1.
QList<int> framesOfText(const QString& text) {
    static const QRegularExpression separators(QStringLiteral("[\\s,;，]+"));
    QList<int> frames;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts))
        frames.append(std::max(word.toInt(), 0) - 1);
    return frames;
}

QString textOfFrames(const QList<int>& frames) {
    QStringList words;
    for (const int frame : frames)
        words.append(QString::number(frame + 1));
    return words.join(u' ');
}

class TerrainPage : public SubjectPage<Terrain> {
public:
    explicit TerrainPage(Shell& shell) : SubjectPage(shell) {
        rowsFor([this](const Terrain&) { return isAlone(); });
        bindMember(Tr::tr("Name"), new TextField(TextField::isName), &Terrain::name);
        rowsFor(isSwatch);
        bindParts(
            Tr::tr("Colour"), new ColorField, [](const Terrain& terrain) { return terrain.swatch; },
            [](Terrain& terrain, std::optional<QRgb> color) {
                terrain.swatch = color.value_or(qRgb(128, 128, 128));
            });
        addRow(Tr::tr("Art"), commandButton(Tr::tr("Give It a Sheet…"), "sheet.replace"),
               Tr::tr("What is painted with it takes on the sheet's tiles."));
        addMeetingRows();
        rowsFor([](const Terrain& terrain) { return terrain.isSetColor; });
        addRow(Tr::tr("Set"), commandButton(Tr::tr("Edit Set…"), "terrain.sets"),
               Tr::tr("Marks which terrains each tile of a sheet shows."));
        rowsFor([](const Terrain& terrain) { return !terrain.isSetColor; });
        bindMember({}, new FlagField(Tr::tr("Solid")), &Terrain::solid,
                   Tr::tr("Exports give it collision"));
        rowsFor([this](const Terrain& terrain) { return isAlone() && !terrain.isSetColor; });
        addRow(Tr::tr("Collision"), commandButton(Tr::tr("Edit Shapes…"), "tile.edit"));
        rowsFor([](const Terrain& terrain) {
            return !terrain.art.image.isNull() && terrain.family == Family::Blob;
        });
        bindMember({}, new FlagField(Tr::tr("Lone tile")), &Terrain::loneTile,
                   Tr::tr("A cell with no neighbour shows the sheet's single tile"));
        addAnimationRows();
        rowsForAll();
        bindClass();
        rowsFor(
            [this](const Terrain& terrain) { return isAlone() && !terrain.art.image.isNull(); });
        auto* variants = new VariantList(
            shell, [this](const QString& label, const TerrainArt& art, EditStep step) {
                apply(label, [&](Terrain& terrain) { terrain.art = art; }, step);
            });
        addWideRow(variants, [this, variants](const QList<Terrain>& terrains) {
            variants->display(session(), terrains.first());
        });
        rowsForAll();
        bindCustomProperties();
    }

    std::optional<QString> present(const MapSession& session) override {
        m_terrains.clear();
        for (const TerrainId id : session.chosenTerrains()) {
            if (const Terrain* terrain = session.map().tileset.terrain(id))
                m_terrains.append(*terrain);
        }
        if (m_terrains.isEmpty() || !session.currentTerrain())
            return std::nullopt;
        displayFields(QList(m_terrains));
        m_frameOrder->setPlaceholderText(textOfFrames(m_terrains.first().playedFrames()));
        return isAlone() ? m_terrains.first().name : Tr::tr("Terrains: %1").arg(m_terrains.size());
    }

private:
    bool isAlone() const { return m_terrains.size() == 1; }

    void addMeetingRows() {
        rowsFor([this](const Terrain& terrain) {
            return !terrain.isSetColor && session().map().conventions->letsTerrainsMeet();
        });
        bindMember(
            Tr::tr("Neighbours"),
            new ChoiceField({Tr::tr("Stays apart"), Tr::tr("Runs beneath"), Tr::tr("Lies on top")}),
            &Terrain::meeting, Tr::tr("How it meets the other terrains on its layer"));
        rowsFor([](const Terrain& terrain) { return !terrain.isSetColor && placeOf(terrain); });
        bindParts(
            Tr::tr("Drawn on"), new ChoiceField({Tr::tr("Cells"), Tr::tr("Corners")}),
            [](const Terrain& terrain) {
                return static_cast<int>(placeOf(terrain).value_or(ArtPlace::Cells));
            },
            [](Terrain& terrain, int place) { setPlace(terrain, static_cast<ArtPlace>(place)); },
            Tr::tr("Cells fills exactly what is painted; corners lets borders run between cells"));
        rowsFor([this](const Terrain& terrain) { return isAlone() && !terrain.isSetColor; });
        addJoinRow(Tr::tr("Joins"), JoinButton::Direction::Joins,
                   Tr::tr("It draws no border towards these"));
        addJoinRow(Tr::tr("Joined by"), JoinButton::Direction::JoinedBy,
                   Tr::tr("These draw no border towards it"));
    }

    void addJoinRow(const QString& label, JoinButton::Direction direction, const QString& hint) {
        auto* button = new JoinButton(direction, [this](const Terrain& changed) {
            changeRules(Tr::tr("Change %1").arg(Tr::tr("Joins")), {changed});
        });
        addRow(label, button, hint, [this, button](const QList<Terrain>& terrains) {
            button->display(session(), terrains.first().id);
        });
    }

    void addAnimationRows() {
        constexpr int shortestFrame = 10;
        rowsFor([](const Terrain& terrain) { return terrain.art.frames > 1; });
        bindMember(Tr::tr("Frame time"), new NumberField(shortestFrame, 3'600'000, 0, " ms"),
                   &Terrain::frameMilliseconds);
        const auto isOrder = [this](const QString& text) {
            return std::ranges::all_of(framesOfText(text), [&](int frame) {
                return frame >= 0 && frame < m_terrains.first().art.frames;
            });
        };
        rowsFor([this](const Terrain& terrain) { return isAlone() && terrain.art.frames > 1; });
        m_frameOrder = bindParts(
            Tr::tr("Frame order"), new TextField(isOrder),
            [](const Terrain& terrain) { return textOfFrames(terrain.frameOrder); },
            [](Terrain& terrain, const QString& text) { terrain.frameOrder = framesOfText(text); },
            Tr::tr("Frame numbers from 1, such as 1 2 3 2"));
    }

    void apply(const QString& label, const Change& change, EditStep step) override {
        QList<Terrain> changed = m_terrains;
        std::ranges::for_each(changed, change);
        const auto rulesOf = [](const Terrain& terrain) {
            return std::tuple(terrain.loneTile, terrain.meeting, terrain.family);
        };
        if (std::ranges::equal(changed, m_terrains, {}, rulesOf, rulesOf))
            editMap(label, [&](Map& map) { changeEach(map, changed); }, step);
        else
            changeRules(label, changed);
    }

    static void changeEach(Map& map, const QList<Terrain>& changed) {
        for (const Terrain& terrain : changed)
            changeTerrain(map, terrain);
    }

    void changeRules(const QString& label, const QList<Terrain>& changed) {
        commitLongEdit(shell(), session(), label, [changed](Snapshot& state, Task&) {
            changeEach(state.map, changed);
            return Result<void>();
        });
        present(session());
    }

    QList<Terrain> m_terrains;
    TextField* m_frameOrder = nullptr;
};

} // namespace

PropertyPage* newTerrainPage(Shell& shell) {
    return new TerrainPage(shell);
}

} // namespace tilewright
