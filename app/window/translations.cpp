#include "app/window/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tilewright {
namespace {

bool installCatalogue(const QLocale& locale, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(locale, name, "_", folder) &&
           QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations(const QString& language) {
    // One language at a time, or a second choice would win over English, which has no catalogue.
    for (const QString& wanted :
         language.isEmpty() ? QLocale::system().uiLanguages() : QStringList(language)) {
        const QLocale locale(wanted);
        if (installCatalogue(locale, "tilewright", ":/translations")) {
            installCatalogue(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
        if (locale.language() == QLocale::English)
            return;
    }
}

} // namespace tilewright
