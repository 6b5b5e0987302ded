#include "sheets.h"

#include <QDir>

#include <cstdio>

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::fputs("Usage: tilewright-art OUTPUT_FOLDER\nDraws the built-in sheets as PNG files.\n",
                   stderr);
        return 2;
    }
    const QDir folder(QString::fromLocal8Bit(argv[1]));
    for (const art::Sheet& sheet : art::drawSheets()) {
        const QString path = folder.filePath(sheet.fileName);
        if (!folder.mkpath(QStringLiteral(".")) || !sheet.image.save(path)) {
            std::fprintf(stderr, "Cannot write %s.\n", qPrintable(path));
            return 1;
        }
    }
    return 0;
}
