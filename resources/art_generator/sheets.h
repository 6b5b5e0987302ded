#pragma once

#include <QImage>
#include <QString>

#include <vector>

namespace art {

struct Sheet {
    QString fileName;
    QImage image;
};

/// Draws all of the built-in art. The pixels are the same on every run.
std::vector<Sheet> drawSheets();

} // namespace art
