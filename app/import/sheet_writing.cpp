#include "app/import/sheet_writing.h"

#include "app/import/layout_box.h"
#include "app/state/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/sheet_view.h"
#include "core/base/tr.h"
#include "core/import/sheet_conversion.h"
#include "core/io/file_batch.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace tilewright {
namespace {

/// Shows the sheet that a choice of layout gives, and saves it.
class SheetWritingDialog : public FormDialog {
public:
    using Drawing = std::function<Result<QImage>()>;

    SheetWritingDialog(Shell& shell, const QString& title, const QString& firstKey)
        : FormDialog(shell.window(), title, Tr::tr("Save…")),
          m_shell(shell),
          m_layouts(addRow(Tr::tr("Layout"), new LayoutBox)),
          m_view(new SheetView),
          m_note(hintLabel()) {
        m_layouts->setKey(firstKey);
        describe(m_view, Tr::tr("Sheet"));
        m_view->setFocusPolicy(Qt::NoFocus);
        body()->addWidget(m_view, 1);
        body()->addWidget(m_note);
        connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
            const Result<QImage> sheet = m_watcher.result();
            m_view->setSheet(sheet.value_or(QImage()), m_grid);
            setProblem(sheet ? QString() : sheet.error().text());
        });
        resize(640, 480);
    }

    LayoutBox* layouts() const { return m_layouts; }

    /// `drawing` runs on a worker.
    void preview(const Drawing& drawing, QSize tileSize, const QString& note) {
        m_drawing = drawing;
        m_grid = {tileSize};
        m_note->setText(note);
        m_watcher.setFuture(QtConcurrent::run(drawing));
    }

    void askAndSave(QString stem) {
        if (exec() != Accepted)
            return;
        for (QChar& letter : stem)
            letter = letter.isLetterOrNumber() ? letter : u'_';
        const auto target = m_shell.chooseFileToSave({windowTitle(),
                                                      {Tr::tr("PNG image") + " (*.png)"},
                                                      0,
                                                      stem + u'_' + m_layouts->key() + ".png"});
        if (!target)
            return;
        const auto write = [drawing = m_drawing, path = target->path](Task&) -> Result<void> {
            TW_ASSIGN(const QImage sheet, drawing());
            FileBatch batch;
            TW_TRY(batch.addPng(path, sheet));
            return batch.commit();
        };
        const QString name = QFileInfo(target->path).fileName();
        m_shell.runJob(Tr::tr("Saving %1").arg(name), &m_shell, write,
                       [&shell = m_shell, name] { shell.showInfo(Tr::tr("Saved %1").arg(name)); });
    }

private:
    Shell& m_shell;
    LayoutBox* m_layouts;
    SheetView* m_view;
    QLabel* m_note;
    SheetGrid m_grid;
    Drawing m_drawing;
    QFutureWatcher<Result<QImage>> m_watcher;
};

} // namespace

void saveTerrainAsLayout(Shell& shell, MapSession& session) {
    const QList<Terrain> terrains{
        *session.map().tileset.terrain(session.currentTerrain().value_or(TerrainId{}))};
    SheetWritingDialog dialog(shell, Tr::tr("Save Sheet as Another Layout"), "godot_12x4");
    const auto redraw = [&] {
        const QString key = dialog.layouts()->key();
        dialog.preview([terrains, key] { return convertTerrains(terrains, key); },
                       terrains[0].art.grid.tileSize, conversionLoss(terrains, key));
    };
    QObject::connect(dialog.layouts(), &QComboBox::currentIndexChanged, &dialog, redraw);
    redraw();
    dialog.askAndSave(terrains[0].name);
}

void saveSheetTemplate(Shell& shell) {
    SheetWritingDialog dialog(shell, Tr::tr("Save a Sheet Template"), "xp");
    const QSize usual = shell.session() ? shell.session()->map().tileSize : SheetGrid().tileSize;
    QSpinBox* side =
        dialog.addRow(Tr::tr("Tile size"), spinBox(4, 256, usual.width(), Tr::tr(" px")));
    const auto redraw = [&] {
        const QSize size(side->value(), side->value());
        dialog.preview([key = dialog.layouts()->key(), size] { return sheetTemplate(key, size); },
                       size,
                       Tr::tr("Import the template and paint over it: the map follows each save."));
    };
    QObject::connect(dialog.layouts(), &QComboBox::currentIndexChanged, &dialog, redraw);
    QObject::connect(side, &QSpinBox::valueChanged, &dialog, redraw);
    redraw();
    dialog.askAndSave(Tr::tr("template"));
}

} // namespace tilewright
