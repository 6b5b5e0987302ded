#pragma once

#include "noise.h"
#include "palette.h"

#include <QImage>

#include <initializer_list>
#include <string_view>

namespace art {

/// Rows of a small picture. A digit is a shade of a ramp, `s` a shadow, anything else is clear.
using Sprite = std::initializer_list<std::string_view>;

/// A picture drawn pixel by pixel, without antialiasing. Drawing outside it does nothing.
class Canvas {
public:
    Canvas(int columns, int rows); ///< The size is in tiles.

    const QImage& image() const { return m_image; }
    QRgb at(int x, int y) const;

    /// Lays a colour, which may be translucent, over a pixel.
    void dot(int x, int y, QRgb colour);
    void box(int x, int y, int width, int height, QRgb colour);
    /// A box lit along its top and left, and shaded along its bottom and right.
    void bevel(int x, int y, int width, int height, const Ramp& ramp, int shade);
    void oval(double x, double y, double radiusX, double radiusY, QRgb colour);
    void sprite(int x, int y, const Ramp& ramp, Sprite rows);
    void paste(int x, int y, const Canvas& other);
    /// Pastes pictures side by side, from this tile on.
    void place(int column, int row, std::initializer_list<Canvas> pictures);

    /// Lays `colourAt(x, y)` over each pixel of a box, counting from the box's corner.
    template <typename Function>
    void fill(int left, int top, int width, int height, Function colourAt) {
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                dot(left + x, top + y, colourAt(x, y));
    }

    /// Surrounds what has been drawn so far with a line one pixel wide.
    void outline(QRgb colour);
    /// Puts an oval shadow behind what has been drawn so far.
    void groundShadow(double x, double y, double radiusX, double radiusY);
    /// Puts the picture's own silhouette behind it as a shadow.
    void dropShadow(int right, int down);

private:
    QImage m_image;
};

} // namespace art
