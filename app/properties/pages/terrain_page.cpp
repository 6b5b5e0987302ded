#include "app/properties/fields/join_button.h"
#include "app/properties/fields/variant_list.h"
#include "app/properties/pages/pages.h"
#include "app/state/background_edit.h"
#include "core/edit/map/rule_changes.h"
#include "core/edit/tileset/swatches.h"
#include "core/import/terrain_habits.h"

#include <QPushButton>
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
        bindMember(Tr::tr("Name"), new TextField(TextField::isName), &Terrain::name);
        m_swatch = bindParts(
            Tr::tr("Colour"), new ColorField, [](const Terrain& terrain) { return terrain.swatch; },
            [](Terrain& terrain, std::optional<QRgb> color) {
                terrain.swatch = color.value_or(qRgb(128, 128, 128));
            });
        m_giveSheet = new QPushButton(Tr::tr("Give It a Sheet…"));
        addFormRow(form(), Tr::tr("Art"), m_giveSheet,
                   Tr::tr("What is painted with it takes on the sheet's tiles."));
        connect(m_giveSheet, &QPushButton::clicked, this,
                [&shell] { shell.action("sheet.replace")->trigger(); });
        m_meeting = bindMember(
            Tr::tr("Neighbours"),
            new ChoiceField({Tr::tr("Stays apart"), Tr::tr("Runs beneath"), Tr::tr("Lies on top")}),
            &Terrain::meeting, Tr::tr("How it meets the other terrains on its layer"));
        m_place = bindParts(
            Tr::tr("Drawn on"), new ChoiceField({Tr::tr("Cells"), Tr::tr("Corners")}),
            [](const Terrain& terrain) {
                return static_cast<int>(placeOf(terrain).value_or(Place::Cells));
            },
            [](Terrain& terrain, int place) { setPlace(terrain, static_cast<Place>(place)); },
            Tr::tr("Cells fills exactly what is painted; corners lets borders run between cells"));
        m_joins = addJoinRow(Tr::tr("Joins"), JoinButton::Direction::Joins,
                             Tr::tr("It draws no border towards these"));
        m_joinedBy = addJoinRow(Tr::tr("Joined by"), JoinButton::Direction::JoinedBy,
                                Tr::tr("These draw no border towards it"));
        m_editSet = new QPushButton(Tr::tr("Edit Set…"));
        addFormRow(form(), Tr::tr("Set"), m_editSet,
                   Tr::tr("Marks which terrains each tile of a sheet shows."));
        connect(m_editSet, &QPushButton::clicked, this,
                [&shell] { shell.action("terrain.sets")->trigger(); });
        m_solid = bindMember({}, new FlagField(Tr::tr("Solid")), &Terrain::solid,
                             Tr::tr("Exports give it collision"));
        m_loneTile = bindMember({}, new FlagField(Tr::tr("Lone tile")), &Terrain::loneTile,
                                Tr::tr("A cell with no neighbour shows the sheet's single tile"));
        addAnimationRows();
        m_variants = new VariantList(
            shell, [this](const QString& label, const TerrainArt& art, EditStep step) {
                apply(label, [&](Terrain& terrain) { terrain.art = art; }, step);
            });
        form()->addRow(m_variants);
        bindCustomProperties();
    }

    std::optional<QString> present(const MapSession& session) override {
        const std::optional<TerrainId> id = session.currentTerrain();
        const Terrain* terrain = id ? session.map().tileset.terrain(*id) : nullptr;
        if (!terrain)
            return std::nullopt;
        m_terrain = *terrain;
        displayFields(*terrain);
        m_joins->display(session, terrain->id);
        m_joinedBy->display(session, terrain->id);
        m_variants->display(session, *terrain);
        form()->setRowVisible(m_meeting, !terrain->isSetColor &&
                                             session.map().conventions->letsTerrainsMeet());
        form()->setRowVisible(m_place, !terrain->isSetColor && placeOf(*terrain));
        for (QWidget* row : std::initializer_list<QWidget*>{m_joins, m_joinedBy, m_solid})
            form()->setRowVisible(row, !terrain->isSetColor);
        form()->setRowVisible(m_swatch, isSwatch(*terrain));
        form()->setRowVisible(m_giveSheet, isSwatch(*terrain));
        form()->setRowVisible(m_variants, !terrain->art.image.isNull());
        form()->setRowVisible(m_editSet, terrain->isSetColor);
        form()->setRowVisible(m_loneTile,
                              !terrain->art.image.isNull() && terrain->family == Family::Blob);
        form()->setRowVisible(m_frameTime, terrain->art.frames > 1);
        form()->setRowVisible(m_frameOrder, terrain->art.frames > 1);
        m_frameOrder->setPlaceholderText(textOfFrames(terrain->playedFrames()));
        return terrain->name;
    }

private:
    JoinButton* addJoinRow(const QString& label, JoinButton::Direction direction,
                           const QString& hint) {
        auto* button = new JoinButton(direction, [this](const Terrain& changed) {
            changeRules(Tr::tr("Change %1").arg(Tr::tr("Joins")), changed);
        });
        addFormRow(form(), label, button, hint);
        return button;
    }

    void addAnimationRows() {
        constexpr int shortestFrame = 10;
        m_frameTime =
            bindMember(Tr::tr("Frame time"), new NumberField(shortestFrame, 3'600'000, 0, " ms"),
                       &Terrain::frameMilliseconds);
        const auto isOrder = [this](const QString& text) {
            return std::ranges::all_of(framesOfText(text), [&](int frame) {
                return frame >= 0 && frame < m_terrain.art.frames;
            });
        };
        m_frameOrder = bindParts(
            Tr::tr("Frame order"), new TextField(isOrder),
            [](const Terrain& terrain) { return textOfFrames(terrain.frameOrder); },
            [](Terrain& terrain, const QString& text) { terrain.frameOrder = framesOfText(text); },
            Tr::tr("Frame numbers from 1, such as 1 2 3 2"));
    }

    void apply(const QString& label, const Change& change, EditStep step) override {
        Terrain changed = m_terrain;
        change(changed);
        if (changed.loneTile != m_terrain.loneTile || changed.meeting != m_terrain.meeting ||
            changed.family != m_terrain.family)
            changeRules(label, changed);
        else
            editMap(label, [&](Map& map) { changeTerrain(map, changed); }, step);
    }

    void changeRules(const QString& label, const Terrain& changed) {
        commitLongEdit(shell(), session(), label, [changed](Snapshot& state, Task&) {
            changeTerrain(state.map, changed);
            return Result<void>();
        });
        present(session());
    }

    Terrain m_terrain;
    ColorField* m_swatch = nullptr;
    QPushButton* m_giveSheet = nullptr;
    ChoiceField* m_meeting = nullptr;
    ChoiceField* m_place = nullptr;
    JoinButton* m_joins = nullptr;
    JoinButton* m_joinedBy = nullptr;
    QPushButton* m_editSet = nullptr;
    FlagField* m_solid = nullptr;
    FlagField* m_loneTile = nullptr;
    NumberField* m_frameTime = nullptr;
    TextField* m_frameOrder = nullptr;
    VariantList* m_variants = nullptr;
};

} // namespace

PropertyPage* newTerrainPage(Shell& shell) {
    return new TerrainPage(shell);
}

} // namespace tilewright
