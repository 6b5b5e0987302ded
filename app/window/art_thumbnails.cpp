#include "app/window/art_thumbnails.h"

#include "app/widgets/thumbnail.h"
#include "core/art/sheet_image.h"
#include "core/base/exceptions.h"

#include <QFileDialog>
#include <QFileSystemModel>
#include <QFutureWatcher>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QtConcurrentRun>

namespace tilewright {
namespace {

constexpr QSize thumbnailSize(112, 84);

/// Null for a file that cannot be read.
QImage readThumbnail(const QString& path) {
    const QImage whole =
        catchExceptions([&] { return decodeImage({.path = path}); }).value_or(QImage());
    const QSize sharp = thumbnailSize * 2;
    return whole.width() > sharp.width() || whole.height() > sharp.height()
               ? whole.scaled(sharp, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : whole;
}

/// Reads only the files that come into view, one at a time, on a worker.
class ThumbnailDelegate : public QStyledItemDelegate {
public:
    explicit ThumbnailDelegate(QListView& view) : QStyledItemDelegate(&view) {
        connect(&m_reader, &QFutureWatcherBase::finished, &view, [this, &view] {
            m_pictures.insert(std::exchange(m_reading, {}), m_reader.result());
            view.viewport()->update();
        });
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return thumbnailSize + QSize(12, option.fontMetrics.height() + 14);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter,
                                              option.widget);
        const QRect box(option.rect.topLeft() + QPoint(6, 5), thumbnailSize);
        if (const QImage picture = pictureOf(index.data(QFileSystemModel::FilePathRole).toString());
            !picture.isNull())
            paintThumbnail(*painter, box, picture);
        else
            index.data(Qt::DecorationRole)
                .value<QIcon>()
                .paint(painter, box.adjusted(18, 18, -18, -18));
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(
            option.rect.adjusted(0, box.height() + 5, 0, 0), Qt::AlignCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, box.width()));
    }

private:
    QImage pictureOf(const QString& path) const {
        if (const QFileInfo file(path); m_reading.isEmpty() && !m_pictures.contains(path) &&
                                        imageSuffixes().contains(file.suffix().toLower()) &&
                                        file.isFile()) {
            m_reading = path;
            m_reader.setFuture(QtConcurrent::run(readThumbnail, path));
        }
        return m_pictures.value(path);
    }

    mutable QHash<QString, QImage> m_pictures;
    mutable QString m_reading;
    mutable QFutureWatcher<QImage> m_reader;
};

} // namespace

void showThumbnailsIn(QFileDialog& dialog) {
    // The dialog has widgets only where it does not stand for the system's.
    auto* view = dialog.findChild<QListView*>("listView");
    if (!view)
        return;
    const QFileDialog::ViewMode usual = dialog.viewMode();
    QObject::connect(&dialog, &QDialog::finished, &dialog,
                     [&dialog, usual] { dialog.setViewMode(usual); });
    dialog.setViewMode(QFileDialog::List);
    view->setItemDelegate(new ThumbnailDelegate(*view));
    view->setFlow(QListView::LeftToRight);
    view->setUniformItemSizes(true);
    dialog.resize(860, 560);
}

} // namespace tilewright
