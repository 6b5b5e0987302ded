#pragma once

#include <QImage>

struct png_struct_def;
struct png_info_def;

namespace tilewright {

/// Writes a PNG a few rows at a time, so that its size is not bound by memory.
class PngStream {
public:
    /// What libpng, and so most programs, will read.
    static constexpr int maxSide = 1'000'000;

    PngStream(QIODevice& device, QSize size);
    ~PngStream();
    Q_DISABLE_COPY_MOVE(PngStream)

    /// `rows` must be Format_RGBA8888 and of the full width.
    void append(const QImage& rows);
    /// False if any step failed.
    [[nodiscard]] bool finish();

private:
    template <typename Step>
    void attempt(Step step);

    png_struct_def* m_png;
    png_info_def* m_info;
    bool m_failed;
};

} // namespace tilewright
