#include "app/widgets/color_button.h"

#include "app/widgets/theme.h"

#include <QColorDialog>
#include <QPainter>

namespace tilewright {

ColorButton::ColorButton(const QColor& color, Alpha alpha) : m_color(color), m_alpha(alpha) {
    setAutoDefault(false);
    setMinimumWidth(48);
    connect(this, &QPushButton::clicked, this, &ColorButton::choose);
}

void ColorButton::setColor(const QColor& color) {
    m_color = color;
    update();
}

void ColorButton::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    if (!text().isEmpty())
        return;
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    const QRect swatch = rect().adjusted(5, 5, -5, -5);
    paintChequer(painter, swatch);
    if (m_color.isValid())
        painter.fillRect(swatch, m_color);
}

void ColorButton::choose() {
    QColorDialog::ColorDialogOptions options;
    options.setFlag(QColorDialog::ShowAlphaChannel, m_alpha == Alpha::Chosen);
    const QColor chosen = QColorDialog::getColor(m_color.isValid() ? m_color : Qt::white, this,
                                                 accessibleName(), options);
    if (!chosen.isValid())
        return;
    setColor(chosen);
    emit colorChosen(chosen);
}

} // namespace tilewright
