#include "app/maps/relocation_commands.h"

#include "app/maps/anchor_picker.h"
#include "app/preview/preview_dialog.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/edit/layers/layer_access.h"
#include "core/edit/map/relocation.h"

#include <QCheckBox>

namespace tilewright {
namespace {

bool mayLoseObjects(QWidget* parent, const Map& map, const Relocation& relocation) {
    constexpr int mostListed = 8;
    const QList<MapObject> lost = objectsLost(map, relocation);
    if (lost.isEmpty())
        return true;
    QStringList lines;
    for (const MapObject& object : lost.mid(0, mostListed)) {
        const CellPos cell = map.cellAt(object.bounds().center());
        const QString name = object.name.isEmpty() ? Tr::tr("Unnamed") : object.name.left(60);
        lines.append(name + QStringLiteral(" (%1, %2)").arg(cell.x).arg(cell.y));
    }
    if (lost.size() > mostListed)
        lines.append(QStringLiteral("…"));
    return askUser(
               parent,
               Tr::tr("Remove the objects that would lie outside the map (%1)?").arg(lost.size()),
               lines.join(u'\n'), {Tr::tr("Remove")})
        .has_value();
}

LongEdit relocating(const Relocation& relocation) {
    return [relocation](Snapshot& state, Task& task) -> Result<void> {
        if (relocation.onlyLayer)
            TW_TRY(editableLayers(state.map, *relocation.onlyLayer, LayerScope::Current));
        if (state.selection && relocation.size != state.map.size)
            state.selection =
                std::make_shared<const CellSet>(state.selection->translated(relocation.offset));
        TW_ASSIGN(state.map, relocated(state.map, relocation, task));
        return {};
    };
}

class RelocationDialog : public PreviewDialog {
protected:
    using PreviewDialog::PreviewDialog;

    virtual Relocation relocation() const = 0;

    QSpinBox* addCellsRow(const QString& label, int least, int most, int value) {
        QSpinBox* box = addRow(label, spinBox(least, most, value), Tr::tr("In cells"));
        connect(box, &QSpinBox::valueChanged, this, [this] { refreshPreview(); });
        return box;
    }

private:
    LongEdit currentEdit() const override { return relocating(relocation()); }
    bool confirm() override { return mayLoseObjects(this, session().map(), relocation()); }
};

class ResizeDialog : public RelocationDialog {
public:
    ResizeDialog(Shell& shell, MapSession& session)
        : RelocationDialog(shell, session, Tr::tr("Resize Map"), Tr::tr("Resize")),
          m_width(addCellsRow(Tr::tr("&Width"), 1, limits::mapSide, session.map().size.width)),
          m_height(addCellsRow(Tr::tr("&Height"), 1, limits::mapSide, session.map().size.height)),
          m_anchor(addRow(Tr::tr("&Anchor"), new AnchorPicker)) {
        connect(m_anchor, &AnchorPicker::anchorChanged, this, [this] { refreshPreview(); });
    }

private:
    Relocation relocation() const override {
        return Relocation::resizing(session().map().size, {m_width->value(), m_height->value()},
                                    m_anchor->anchor());
    }

    QSpinBox* m_width;
    QSpinBox* m_height;
    AnchorPicker* m_anchor;
};

class ShiftDialog : public RelocationDialog {
public:
    ShiftDialog(Shell& shell, MapSession& session)
        : RelocationDialog(shell, session, Tr::tr("Shift Map"), Tr::tr("Shift")),
          m_right(addCellsRow(Tr::tr("&Right"), -limits::mapSide, limits::mapSide, 0)),
          m_down(addCellsRow(Tr::tr("&Down"), -limits::mapSide, limits::mapSide, 0)),
          m_wrapX(addOption(Tr::tr("Wrap &horizontally"),
                            autotile::wrapsHorizontally(session.map().outside))),
          m_wrapY(addOption(Tr::tr("Wrap &vertically"),
                            autotile::wrapsVertically(session.map().outside))),
          m_oneLayer(addOption(Tr::tr("Only the current &layer"), false)) {}

private:
    QCheckBox* addOption(const QString& text, bool checked) {
        auto* box = addRow({}, new QCheckBox(text));
        box->setChecked(checked);
        connect(box, &QCheckBox::toggled, this, [this] { refreshPreview(); });
        return box;
    }

    Relocation relocation() const override {
        return {session().map().size,
                {m_right->value(), m_down->value()},
                m_wrapX->isChecked(),
                m_wrapY->isChecked(),
                m_oneLayer->isChecked() ? std::optional(session().currentLayer()) : std::nullopt};
    }

    QSpinBox* m_right;
    QSpinBox* m_down;
    QCheckBox* m_wrapX;
    QCheckBox* m_wrapY;
    QCheckBox* m_oneLayer;
};

} // namespace

void resizeMap(Shell& shell, MapSession& session) {
    ResizeDialog(shell, session).exec();
}

void shiftMap(Shell& shell, MapSession& session) {
    ShiftDialog(shell, session).exec();
}

void cropMapToSelection(Shell& shell, MapSession& session) {
    const Relocation crop = Relocation::cropping(session.document().selection()->bounds());
    if (!mayLoseObjects(shell.window(), session.map(), crop))
        return;
    commitLongEdit(shell, session, Tr::tr("Crop to Selection"),
                   [crop](Snapshot& state, Task& task) {
                       state.selection = nullptr;
                       return relocating(crop)(state, task);
                   });
}

} // namespace tilewright
