#include "core/io/png_stream.h"

#include <QIODevice>

#include <png.h>

#include <csetjmp>

namespace tilewright {
namespace {

void writePngBytes(png_structp png, png_bytep bytes, std::size_t count) {
    auto* device = static_cast<QIODevice*>(png_get_io_ptr(png));
    device->write(reinterpret_cast<const char*>(bytes), static_cast<qint64>(count));
}

} // namespace

template <typename Step>
void PngStream::attempt(Step step) {
    if (m_failed)
        return;
    if (setjmp(png_jmpbuf(m_png)) == 0)
        step();
    else
        m_failed = true;
}

PngStream::PngStream(QIODevice& device, QSize size)
    : m_png(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
      m_info(png_create_info_struct(m_png)),
      m_failed(m_info == nullptr) {
    attempt([&] {
        png_set_write_fn(m_png, &device, writePngBytes, [](png_structp) {});
        png_set_IHDR(m_png, m_info, size.width(), size.height(), 8, PNG_COLOR_TYPE_RGB_ALPHA,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        // Tiles repeat exactly, which deflate finds best, and soonest, in unfiltered rows.
        png_set_filter(m_png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
        png_set_compression_level(m_png, 3);
        png_set_compression_buffer_size(m_png, 1 << 18);
        png_write_info(m_png, m_info);
    });
}

PngStream::~PngStream() {
    png_destroy_write_struct(&m_png, &m_info);
}

void PngStream::append(const QImage& rows) {
    attempt([&] {
        for (int y = 0; y < rows.height(); ++y)
            png_write_row(m_png, rows.constScanLine(y));
    });
}

bool PngStream::finish() {
    attempt([&] { png_write_end(m_png, nullptr); });
    return !m_failed;
}

} // namespace tilewright
