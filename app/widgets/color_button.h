#pragma once

#include <QPushButton>

namespace tilewright {

/// A swatch that opens the colour chooser. A text, if it has one, stands in place of the colour.
class ColorButton : public QPushButton {
    Q_OBJECT

public:
    enum class Alpha { Opaque, Chosen };

    explicit ColorButton(const QColor& color = {}, Alpha alpha = Alpha::Opaque);

    /// Invalid for none.
    QColor color() const { return m_color; }
    void setColor(const QColor& color);

signals:
    /// The user has chosen one; `setColor` does not send this.
    void colorChosen(const QColor& color);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void choose();

    QColor m_color;
    Alpha m_alpha;
};

} // namespace tilewright
