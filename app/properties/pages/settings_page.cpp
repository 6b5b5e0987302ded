#include "app/properties/pages/pages.h"
#include "app/state/file_limits.h"

#include <QGridLayout>

namespace tilewright {
namespace {

void setSolid(Tileset& tileset, Cell kind, bool solid) {
    if (kind.isTerrain()) {
        tileset.editTerrain(kind.terrain())->solid = solid;
        return;
    }
    auto& tiles = tileset.editSheet(kind.tile().sheet)->tiles;
    tiles[kind.tile().pos].solid = solid;
    if (tiles[kind.tile().pos] == TileData())
        tiles.remove(kind.tile().pos);
}

/// Shows the first terrain or tile of the stamp. A change goes to them all.
class SettingsPage : public PropertyPage {
public:
    explicit SettingsPage(Shell& shell)
        : PropertyPage(shell), m_solid(new FlagField(Tr::tr("Solid"))) {
        form()->setRowWrapPolicy(QFormLayout::WrapLongRows);
        addFormRow(form(), {}, m_solid, Tr::tr("It blocks the way from every side"));
        m_solid->edited = [this](bool solid) {
            change(m_solid->text(), [&](Map& map) {
                for (const Cell kind : std::as_const(m_kinds))
                    setSolid(map.tileset, kind, solid);
            });
        };
    }

    std::optional<QString> present(const MapSession& session) override {
        if (!hasFileLimits(&session))
            return std::nullopt;
        const Map& map = session.map();
        m_kinds.clear();
        session.stamp().cells.forEachFilledCell([this](CellPos, Cell cell) {
            if (!m_kinds.contains(cell.kind()))
                m_kinds.append(cell.kind());
        });
        const Cell first = m_kinds.value(0);
        const QList<TileSetting> settings = map.conventions->settingsOf(map, first);
        if (settings.isEmpty())
            return std::nullopt;
        if (!std::ranges::equal(settings, m_laidOut, {}, &TileSetting::text, &TileSetting::text))
            layOut(settings);
        m_solid->display(map.tileset.isSolid(first));
        for (int index = 0; index < settings.size(); ++index)
            m_displays[index](settings[index].value);
        if (m_kinds.size() > 1)
            return Tr::tr("Tiles: %1").arg(m_kinds.size());
        return first.isTerrain() ? map.tileset.terrain(first.terrain())->name
                                 : map.tileset.sheet(first.tile().sheet)->name;
    }

private:
    void change(const QString& name, const std::function<void(Map&)>& edit) {
        editMap(Tr::tr("Change %1").arg(name), edit, EditStep::Own);
        present(session());
    }

    template <typename Control>
    Control* bound(Control* control, int index, const QString& name) {
        describe(control, name, Tr::tr("It is saved for every map that has this tileset"));
        m_displays.push_back([control](int value) {
            control->display(static_cast<typename Control::Value>(value));
        });
        control->edited = [this, index, name](int value) {
            change(name,
                   [&](Map& map) { map.conventions->changeSetting(map, m_kinds, index, value); });
        };
        return control;
    }

    void layOut(const QList<TileSetting>& settings) {
        m_laidOut = settings;
        m_displays.clear();
        while (form()->rowCount() > 1)
            form()->removeRow(1);
        QGridLayout* flags = nullptr;
        for (int index = 0; index < settings.size(); ++index) {
            const auto& [label, text, choices, value] = settings[index];
            if (!choices.isEmpty()) {
                addFormRow(form(), label, bound(new ChoiceField(choices), index, label));
                continue;
            }
            if (!flags || label != settings[index - 1].label) {
                auto* row = new QWidget;
                flags = new QGridLayout(row);
                flags->setContentsMargins({});
                flags->setSpacing(2);
                addFormRow(form(), label, row);
            }
            const int place = flags->count();
            flags->addWidget(bound(new FlagField(text), index, text), place / 2, place % 2);
        }
    }

    FlagField* m_solid;
    QList<Cell> m_kinds;
    QList<TileSetting> m_laidOut;
    std::vector<std::function<void(int)>> m_displays;
};

} // namespace

PropertyPage* newSettingsPage(Shell& shell) {
    return new SettingsPage(shell);
}

} // namespace tilewright
