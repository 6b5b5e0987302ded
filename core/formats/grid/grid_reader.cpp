#include "core/formats/grid/grid_reader.h"

#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/io/files.h"
#include "core/io/json.h"

#include <QFileInfo>
#include <QImageReader>
#include <QTextStream>

namespace tilewright {
namespace {

bool isGridSeparator(QChar character) {
    return character == u',' || character == u';' || character == u'\t';
}

/// Empty for a line that holds no cell. Errors carry no place.
Result<std::vector<std::uint8_t>> parseGridRow(QStringView line) {
    std::vector<std::uint8_t> row;
    bool separated = false;
    std::size_t crowded = 0;
    bool afterCell = false;
    int separators = 0;
    for (const QChar character : line) {
        const bool terrain = character == u'#' || character == u'1';
        if (terrain || character == u'.' || character == u'0') {
            if (separators > (row.empty() ? 0 : 1))
                return fail(
                    ErrorCode::Malformed,
                    Tr::tr("Cell %1 is blank. Write 0 for no terrain.").arg(row.size() + 1));
            if (afterCell && crowded == 0)
                crowded = row.size();
            separated = separated || (!afterCell && !row.empty());
            row.push_back(terrain ? 1 : 0);
            afterCell = true;
            separators = 0;
        } else if (isGridSeparator(character) || character.isSpace()) {
            afterCell = false;
            separators += isGridSeparator(character) ? 1 : 0;
        } else if (character != u'"') {
            return fail(ErrorCode::Malformed,
                        Tr::tr("“%1” is no cell. Write # or 1 for terrain, and . or 0 for none.")
                            .arg(character.isPrint() ? character : QChar::ReplacementCharacter));
        }
        if (crowded > 0 && separated)
            return fail(ErrorCode::Malformed,
                        Tr::tr("Cell %1 has more than one character.").arg(crowded));
    }
    return row;
}

Result<void> appendGridLine(CellPattern& pattern, QStringView line) {
    TW_ASSIGN(const auto row, parseGridRow(line));
    if (row.empty())
        return {};
    if (pattern.size.height > 0 && std::ssize(row) != pattern.size.width)
        return fail(ErrorCode::Malformed, Tr::tr("This row has %1 cells, but the first has %2.")
                                              .arg(row.size())
                                              .arg(pattern.size.width));
    TW_TRY(limits::checkMapSize(std::ssize(row), pattern.size.height + 1));
    pattern.appendRow(row);
    return {};
}

Result<CellPattern> readGridImage(const QString& path) {
    TW_ASSIGN(const ImageFacts facts, readImageFacts({path}));
    if (facts.size.isValid())
        TW_TRY(limits::checkMapSize(facts.size.width(), facts.size.height(), path));
    TW_ASSIGN(const QImage image, decodeImage({.path = path}));
    return patternOfImage(image, path);
}

} // namespace

Result<CellPattern> parseGridText(const QByteArray& text, const QString& file) {
    // A byte-order mark says that it is UTF-16, which spreadsheets write and the stream reads.
    if (QStringConverter::encodingForData(text).value_or(QStringConverter::Utf8) ==
        QStringConverter::Utf8)
        TW_TRY(checkUtf8(text, file));
    CellPattern pattern;
    QTextStream stream(text);
    QString line;
    for (int number = 1; stream.readLineInto(&line); ++number) {
        if (line.startsWith(u"<<<<<<< "))
            return syntaxFailure(text, 0, {}, file);
        for (const QStringView part : QStringView(line).tokenize(u'\r')) {
            if (const auto added = appendGridLine(pattern, part); !added)
                return fail(added.error().code, added.error().message, file, number);
        }
    }
    if (pattern.size.height == 0)
        return fail(ErrorCode::Malformed, Tr::tr("The grid has no rows."), file);
    return pattern;
}

Result<CellPattern> patternOfImage(const QImage& image, const QString& file) {
    constexpr int half = 128;
    TW_TRY(limits::checkMapSize(image.width(), image.height(), file));
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    CellPattern pattern;
    std::vector<std::uint8_t> row(pixels.width());
    for (int y = 0; y < pixels.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(pixels.constScanLine(y));
        std::transform(line, line + row.size(), row.begin(),
                       [](QRgb pixel) { return qAlpha(pixel) >= half && qGray(pixel) < half; });
        pattern.appendRow(row);
    }
    return pattern;
}

Result<CellPattern> readGrid(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (imageSuffixes().contains(suffix) ||
        QImageReader::supportedImageFormats().contains(suffix.toUtf8()))
        return readGridImage(path);
    TW_ASSIGN(const QByteArray text, readFile(path));
    return parseGridText(text, path);
}

} // namespace tilewright
