#include "app/panels/sheet_strip.h"

#include "app/panels/panel_parts.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnail.h"
#include "core/base/tr.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace tilewright {
namespace {

constexpr int sheetThumbnailSide = 44;

std::optional<SheetId> sheetOfEntry(const QModelIndex& index) {
    const QVariant sheet = index.data(Qt::UserRole);
    return sheet.isValid() ? std::optional(static_cast<SheetId>(sheet.toInt())) : std::nullopt;
}

/// Its top left square, since the whole of a long sheet would be a sliver.
QImage sheetThumbnail(const TileSheet& sheet, const TileAtlas& atlas) {
    if (sheet.isCollection())
        return sheet.tiles.isEmpty() ? QImage() : atlas.tile({sheet.id, sheet.tiles.firstKey()});
    const QImage whole = atlas.sheetImage(sheet.id);
    const int side = std::min(whole.width(), whole.height());
    const int shown = std::min(side, 2 * sheetThumbnailSide);
    return side == 0 ? QImage()
                     : whole.copy(0, 0, side, side)
                           .scaled(shown, shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

class SheetDelegate : public QStyledItemDelegate {
public:
    SheetDelegate(Workspace& workspace, QAbstractItemView& view)
        : QStyledItemDelegate(&view), m_workspace(workspace) {
        const auto forget = [this, &view] {
            m_pictures.clear();
            view.viewport()->update();
        };
        connect(&workspace, &Workspace::atlasChanged, this, forget);
        connect(&workspace, &Workspace::currentChanged, this, forget);
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {sheetThumbnailSide, sheetThumbnailSide};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect box = paintPaletteItem(*painter, option).adjusted(4, 4, -4, -4);
        const MapSession* session = m_workspace.current();
        const std::optional<SheetId> id = sheetOfEntry(index);
        const TileSheet* sheet = session && id ? session->map().tileset.sheet(*id) : nullptr;
        if (sheet && !m_pictures.contains(*id))
            m_pictures.insert(*id, sheetThumbnail(*sheet, *session->atlas()));
        if (sheet && !m_pictures[*id].isNull())
            paintThumbnail(*painter, box, m_pictures[*id]);
        else
            paintIcon(*painter, box.adjusted(5, 5, -5, -5), id ? "grid" : "stamp",
                      themeColors().text);
    }

private:
    Workspace& m_workspace;
    mutable QMap<SheetId, QImage> m_pictures;
};

} // namespace

SheetStrip::SheetStrip(Workspace& workspace) : m_workspace(workspace) {
    preparePalette(*this, Tr::tr("Sheets"));
    setSelectionMode(SingleSelection);
    setItemDelegate(new SheetDelegate(workspace, *this));
    hide();
}

std::optional<SheetId> SheetStrip::currentSheet() const {
    return sheetOfEntry(currentIndex());
}

void SheetStrip::chooseSheet(std::optional<SheetId> sheet) {
    for (int row = 0; row < count(); ++row) {
        if (sheetOfEntry(model()->index(row, 0)) == sheet)
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
}

bool SheetStrip::listSheets() {
    const Tileset tileset =
        m_workspace.current() ? m_workspace.current()->map().tileset : Tileset();
    decltype(m_listed) entries;
    if (!tileset.stamps.isEmpty())
        entries.emplace_back(Tr::tr("Stamps (%1)").arg(tileset.stamps.size()), QVariant());
    for (const TileSheet& sheet : tileset.sheets)
        entries.emplace_back(sheet.name, static_cast<int>(sheet.id));
    if (std::exchange(m_listed, entries) == entries)
        return false;
    const std::optional<SheetId> shown = currentSheet();
    const QSignalBlocker quiet(this);
    clear();
    for (const auto& [text, sheet] : entries) {
        auto* entry = new QListWidgetItem(text, this);
        entry->setToolTip(plainToolTip(text));
        entry->setData(Qt::UserRole, sheet);
    }
    setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
    chooseSheet(shown);
    setVisible(count() > 1);
    fitHeight();
    return true;
}

void SheetStrip::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

void SheetStrip::fitHeight() {
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    setFixedHeight((count() * sheetThumbnailSide > room ? 2 : 1) * sheetThumbnailSide + 2);
}

} // namespace tilewright
