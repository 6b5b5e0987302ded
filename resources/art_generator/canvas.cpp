#include "canvas.h"

namespace art {

Canvas::Canvas(int columns, int rows)
    : m_image(columns * tileSize, rows * tileSize, QImage::Format_ARGB32) {
    m_image.fill(clear);
}

QRgb Canvas::at(int x, int y) const {
    return m_image.valid(x, y) ? m_image.pixel(x, y) : clear;
}

void Canvas::dot(int x, int y, QRgb colour) {
    if (!m_image.valid(x, y) || qAlpha(colour) == 0)
        return;
    const QRgb below = at(x, y);
    const int over = qAlpha(colour);
    const int under = qAlpha(below) * (255 - over) / 255;
    const auto mix = [&](int (*channel)(QRgb)) {
        return (channel(colour) * over + channel(below) * under) / (over + under);
    };
    m_image.setPixel(x, y, qRgba(mix(qRed), mix(qGreen), mix(qBlue), over + under));
}

void Canvas::box(int x, int y, int width, int height, QRgb colour) {
    fill(x, y, width, height, [&](int, int) { return colour; });
}

void Canvas::bevel(int x, int y, int width, int height, const Ramp& ramp, int shade) {
    box(x, y, width, height, ramp[shade - 1]);
    box(x, y, width - 1, height - 1, ramp[shade + 1]);
    box(x + 1, y + 1, width - 2, height - 2, ramp[shade]);
}

void Canvas::oval(double x, double y, double radiusX, double radiusY, QRgb colour) {
    fill(0, 0, m_image.width(), m_image.height(), [&](int column, int row) {
        return length((column + 0.5 - x) / radiusX, (row + 0.5 - y) / radiusY) <= 1 ? colour
                                                                                    : clear;
    });
}

void Canvas::sprite(int x, int y, const Ramp& ramp, Sprite rows) {
    for (const std::string_view row : rows) {
        for (int column = 0; column < int(row.size()); ++column) {
            const char mark = row[column];
            if (mark == 's')
                dot(x + column, y, shadow());
            else if (mark >= '0' && mark <= '6')
                dot(x + column, y, ramp[mark - '0']);
        }
        ++y;
    }
}

void Canvas::paste(int x, int y, const Canvas& other) {
    fill(x, y, other.m_image.width(), other.m_image.height(),
         [&](int column, int row) { return other.at(column, row); });
}

void Canvas::place(int column, int row, std::initializer_list<Canvas> pictures) {
    int x = column * tileSize;
    for (const Canvas& picture : pictures) {
        paste(x, row * tileSize, picture);
        x += picture.image().width();
    }
}

void Canvas::outline(QRgb colour) {
    const Canvas before = *this;
    const auto solid = [&](int x, int y) { return qAlpha(before.at(x, y)) == 255; };
    fill(0, 0, m_image.width(), m_image.height(), [&](int x, int y) {
        const bool touches =
            solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
        return touches && !solid(x, y) ? colour : clear;
    });
}

void Canvas::groundShadow(double x, double y, double radiusX, double radiusY) {
    const Canvas before = *this;
    m_image.fill(clear);
    oval(x, y, radiusX, radiusY, shadow(36));
    oval(x, y, radiusX - 2, radiusY - 1.5, shadow(48));
    paste(0, 0, before);
}

void Canvas::dropShadow(int right, int down) {
    const Canvas before = *this;
    m_image.fill(clear);
    fill(right, down, m_image.width(), m_image.height(),
         [&](int x, int y) { return qAlpha(before.at(x, y)) == 255 ? shadow() : clear; });
    paste(0, 0, before);
}

} // namespace art
