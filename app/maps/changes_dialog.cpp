#include "app/maps/changes_dialog.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/io/file_batch.h"
#include "core/merge/change_picture.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace tilewright {
namespace {

/// As large as there is room for, under a title for each half.
class ChangesView : public QWidget {
public:
    ChangesView(QImage picture, QStringList titles)
        : m_picture(std::move(picture)), m_titles(std::move(titles)) {
        setMinimumSize(480, 200);
    }
    QSize sizeHint() const override { return {960, 400}; }

private:
    void paintEvent(QPaintEvent*) override {
        const int line = fontMetrics().height() * 3 / 2;
        QRect shown({}, m_picture.size().scaled(width(), height() - line, Qt::KeepAspectRatio));
        shown.translate((width() - shown.width()) / 2, (height() + line - shown.height()) / 2);
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, shown.width() < m_picture.width());
        painter.drawImage(shown, m_picture);
        const int half = std::max(shown.width(), minimumWidth()) / 2;
        for (int side = 0; side < 2; ++side)
            painter.drawText(QRect(width() / 2 + (side - 1) * half, shown.top() - line, half, line),
                             Qt::AlignCenter,
                             fontMetrics().elidedText(m_titles[side], Qt::ElideMiddle, half));
    }

    QImage m_picture;
    QStringList m_titles;
};

QLabel* changesLegend() {
    const std::array names{Tr::tr("added"), Tr::tr("removed"), Tr::tr("changed")};
    QStringList entries;
    for (std::size_t kind = 0; kind < names.size(); ++kind)
        entries.append(QStringLiteral("<font color='%1'>■</font> %2")
                           .arg(QColor(changeColors[kind]).name(), names[kind]));
    auto* legend = new QLabel(entries.join("&emsp;"));
    legend->setAlignment(Qt::AlignCenter);
    return legend;
}

void savePictureOfChanges(Shell& shell, const QImage& picture) {
    const std::optional<SaveTarget> target =
        shell.chooseFileToSave({.title = Tr::tr("Save Picture"),
                                .filters = {Tr::tr("PNG picture") + " (*.png)"},
                                .start = "changes.png"});
    if (!target)
        return;
    FileBatch batch;
    if (const Result<void> saved =
            batch.addPng(target->path, picture).and_then([&] { return batch.commit(); });
        !saved)
        shell.showError(saved.error());
}

} // namespace

ChangesDialog::ChangesDialog(Shell& shell, MapSession& session, const MapChanges& changes,
                             const QImage& picture, const QString& otherTitle)
    : FormDialog(shell.window(), Tr::tr("Changes")) {
    auto* summary = new QListWidget;
    describe(summary, Tr::tr("Changes"));
    summary->addItems(changes.summary);
    summary->setSelectionMode(QAbstractItemView::NoSelection);
    summary->setFixedHeight(summary->sizeHintForRow(0) * std::min(summary->count(), 5) + 8);
    body()->insertWidget(0, new ChangesView(picture, {otherTitle, session.title()}), 1);
    body()->insertWidget(1, changesLegend());
    body()->insertWidget(2, summary);

    const auto addButton = [this](const QString& text, const QString& tip) {
        QPushButton* button = buttons()->addButton(text, QDialogButtonBox::ActionRole);
        describe(button, plainLabel(text), tip);
        return button;
    };
    const CellSet cells = changes.allCells().translated(-changes.corner);
    QPushButton* select =
        addButton(Tr::tr("Select Changes"), Tr::tr("Selects the changed cells on the map"));
    select->setEnabled(!cells.isEmpty());
    connect(select, &QPushButton::clicked, &session, [this, &session, cells] {
        session.document().select(Tr::tr("Select Changes"), cells);
        close();
    });
    connect(addButton(Tr::tr("Save Picture…"), Tr::tr("Writes this picture as a PNG")),
            &QPushButton::clicked, this,
            [&shell, picture] { savePictureOfChanges(shell, picture); });
    connect(&session.document(), &Document::historyChanged, this, &QWidget::close);
    connect(&session, &QObject::destroyed, this, &QWidget::close);
}

} // namespace tilewright
