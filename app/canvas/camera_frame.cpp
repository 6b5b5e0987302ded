#include "app/canvas/camera_frame.h"

#include "app/state/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "core/base/tr.h"

#include <QPainter>

namespace tilewright {
namespace {

constexpr auto cameraSizeKey = "view/cameraSize";

void paintCameraFrame(QPainter& painter, const Viewport& viewport, QSize size) {
    const QRect widget({}, viewport.widgetSize());
    QRectF exact({}, QSizeF(size) * viewport.zoom());
    exact.moveCenter(QRectF(widget).center());
    const QRect frame = exact.toRect();
    for (const QRect outside : QRegion(widget) - frame)
        painter.fillRect(outside, QColor(0, 0, 0, 140));
    painter.setPen(Qt::white);
    painter.drawRect(frame.adjusted(-1, -1, 0, 0));
    const QString label = Tr::tr("Camera %1 × %2").arg(size.width()).arg(size.height());
    QRect box({}, painter.fontMetrics().size(Qt::TextSingleLine, label) + QSize(12, 4));
    box.moveTo(std::max(frame.x() - 1, 0), std::max(frame.y() - 1 - box.height(), 0));
    painter.fillRect(box, Qt::white);
    painter.setPen(Qt::black);
    painter.drawText(box, Qt::AlignCenter, label);
}

std::optional<QSize> askForCameraSize(QWidget* parent, QSize size) {
    constexpr int longestSide = 16384;
    FormDialog dialog(parent, Tr::tr("Camera Size"), Tr::tr("Show"));
    const QString hint = Tr::tr("How much of the map the game shows at once.");
    const QSpinBox* width =
        dialog.addRow(Tr::tr("Width"), spinBox(1, longestSide, size.width(), Tr::tr(" px")), hint);
    const QSpinBox* height = dialog.addRow(
        Tr::tr("Height"), spinBox(1, longestSide, size.height(), Tr::tr(" px")), hint);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return QSize(width->value(), height->value());
}

} // namespace

void addCameraFrame(Shell& shell) {
    const auto size =
        std::make_shared<QSize>(QSettings().value(cameraSizeKey, QSize(640, 360)).toSize());
    shell.addViewSwitch(ViewOption::CameraFrame,
                        {.id = "view.cameraFrame",
                         .text = Tr::tr("Camera Frame"),
                         .icon = "camera",
                         .hint = Tr::tr("Frames what the game shows. Pan to preview parallax.")});
    shell.addMapAction(
        {.id = "view.cameraSize", .text = Tr::tr("Camera Size…"), .menu = Menu::View, .group = 20},
        [&shell, size](MapSession& session) {
            if (const std::optional<QSize> chosen = askForCameraSize(shell.window(), *size)) {
                *size = *chosen;
                QSettings().setValue(cameraSizeKey, *size);
                shell.viewOptions().set(ViewOption::CameraFrame, true);
                emit session.repaintRequested();
            }
        });
    shell.addCanvasOverlay(
        [&shell, size](QPainter& painter, const MapSession& session, const Map&) {
            if (shell.viewOptions().isOn(ViewOption::CameraFrame))
                paintCameraFrame(painter, session.viewport(), *size);
        });
}

} // namespace tilewright
