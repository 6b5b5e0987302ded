#include "app/panels/layer_delegate.h"

#include "app/widgets/controls.h"
#include "app/widgets/flat_parts.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"
#include "core/model/rule_layers.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tilewright {
namespace {

QRect iconWithin(const QRect& area, int side) {
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, area);
}

} // namespace

LayerRow::LayerRow(const QRect& row)
    : thumbnail(row.x() + 4, row.y() + 3, 32, row.height() - 6),
      name(row.adjusted(44, 0, -56, 0)),
      lock(row.right() - 54, row.y(), 26, row.height()),
      eye(row.right() - 28, row.y(), 26, row.height()) {}

LayerDelegate::LayerDelegate(Workspace& workspace, QAbstractItemView& view)
    : QStyledItemDelegate(&view), m_workspace(workspace), m_thumbnails(workspace) {
    connect(&m_thumbnails, &LayerThumbnails::changed, view.viewport(),
            qOverload<>(&QWidget::update));
}

LayerId LayerDelegate::layerOf(const QModelIndex& index) {
    return LayerId{index.data(Qt::UserRole).toInt()};
}

QSize LayerDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {160, std::max(28, option.fontMetrics.height() + 8)};
}

void LayerDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const MapSession* session = m_workspace.current();
    const Layer* layer = session ? session->map().layer(layerOf(index)) : nullptr;
    if (!layer)
        return;
    const ThemeColors& colors = themeColors();
    const LayerStyle style = session->map().styleOf(*layer);
    const LayerRow row(option.rect);
    const QColor faint = mixed(colors.base, colors.text, 0.36F);
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, option.palette.highlight());
    if (flat::showsFocus(option))
        flat::drawBox(*painter, option.rect, Qt::transparent, colors.accent, 2);
    paintThumbnail(*painter, row.thumbnail, *layer);

    painter->setFont(option.font);
    painter->setPen(style.visible ? colors.text : colors.mutedText);
    painter->drawText(row.name, Qt::AlignVCenter | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(layer->name, Qt::ElideRight, row.name.width()));

    if (style.locked || option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Selected))
        paintIcon(*painter, iconWithin(row.lock, 16), style.locked ? "lock" : "unlock",
                  layer->locked ? colors.warning : faint);
    const LayerId solo = session->soloLayer();
    const QColor eye = style.visible && solo == noLayer ? colors.mutedText : faint;
    paintIcon(*painter, iconWithin(row.eye, 16), layer->visible ? "eye" : "eye-off",
              solo == layer->id ? colors.accent : eye);
}

void LayerDelegate::paintThumbnail(QPainter& painter, const QRect& area, const Layer& layer) const {
    if (ruleSourceOf(&layer))
        return paintIcon(painter, iconWithin(area, 18), "layer-rules", themeColors().mutedText);
    if (layer.as<GroupLayer>() || layer.as<ObjectLayer>())
        return paintIcon(painter, iconWithin(area, 18),
                         layer.as<GroupLayer>() ? "folder" : "layer-objects",
                         themeColors().mutedText);
    const QSize size = m_workspace.current()
                           ->map()
                           .pixelSize()
                           .scaled(area.size(), Qt::KeepAspectRatio)
                           .expandedTo({4, 4});
    const QRect frame = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, area);
    paintChequer(painter, frame);
    painter.drawPixmap(
        frame, m_thumbnails.pictureOf(layer, area.size() * painter.device()->devicePixelRatio()));
}

bool LayerDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                              const QStyleOptionViewItem& option, const QModelIndex& index) {
    const LayerRow row(option.rect);
    QString tip = plainToolTip(index.data().toString());
    if (row.eye.contains(event->pos()))
        tip = Tr::tr("Show or hide. Alt+click shows this layer alone.");
    else if (row.lock.contains(event->pos()))
        tip = Tr::tr("Lock or unlock");
    QToolTip::showText(event->globalPos(), tip, view);
    return true;
}

void LayerDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                         const QModelIndex&) const {
    editor->setGeometry(LayerRow(option.rect).name.adjusted(-5, 2, 0, -2));
}

void LayerDelegate::setModelData(QWidget* editor, QAbstractItemModel*,
                                 const QModelIndex& index) const {
    const QString name = static_cast<QLineEdit*>(editor)->text().trimmed();
    if (name.isEmpty() || !m_workspace.current())
        return;
    m_workspace.current()->document().edit(Tr::tr("Rename Layer"), [&](Map& map) {
        if (Layer* layer = map.editLayer(layerOf(index)))
            layer->name = name;
    });
}

} // namespace tilewright
