#include "tests/support/image_difference.h"

namespace tilewright {

QString imageDifference(const QImage& actual, const QImage& expected, QImage::Format comparedAs) {
    if (actual.isNull() || actual.size() != expected.size())
        return QString("%1x%2 instead of %3x%4")
            .arg(actual.width())
            .arg(actual.height())
            .arg(expected.width())
            .arg(expected.height());
    const QImage first = actual.convertToFormat(comparedAs);
    const QImage second = expected.convertToFormat(comparedAs);
    for (int y = 0; y < first.height(); ++y) {
        const auto* got = reinterpret_cast<const QRgb*>(first.constScanLine(y));
        const auto* wanted = reinterpret_cast<const QRgb*>(second.constScanLine(y));
        for (int x = 0; x < first.width(); ++x) {
            if (got[x] != wanted[x] && (qAlpha(got[x]) != 0 || qAlpha(wanted[x]) != 0))
                return QString("pixel %1,%2 is %3 instead of %4")
                    .arg(x)
                    .arg(y)
                    .arg(got[x], 8, 16, QChar('0'))
                    .arg(wanted[x], 8, 16, QChar('0'));
        }
    }
    return {};
}

} // namespace tilewright
