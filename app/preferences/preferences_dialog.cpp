#include "app/preferences/preferences_dialog.h"

#include "app/preferences/key_editor.h"
#include "app/widgets/color_button.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"

#include <QDir>

namespace tilewright {
namespace {

using Entries = QList<std::pair<QString, QVariant>>;

Entries scaleEntries() {
    Entries entries;
    for (int percent = Preferences::smallestScale; percent <= Preferences::largestScale;
         percent += 25)
        entries.append({QString::number(percent) + u'%', percent});
    return entries;
}

/// Each language is named in itself.
Entries languageEntries() {
    Entries entries{{Tr::tr("As the system"), QString()}, {"English", "en"}};
    for (const QFileInfo& catalogue : QDir(":/translations").entryInfoList({"tilewright_*.qm"})) {
        const QString code = catalogue.baseName().section(u'_', 1);
        if (code != "en")
            entries.append({QLocale(code).nativeLanguageName(), code});
    }
    return entries;
}

} // namespace

PreferencesDialog::PreferencesDialog(Shell& shell)
    : FormDialog(shell.window(), Tr::tr("Preferences")) {
    Preferences* preferences = &shell.preferences();
    QLabel* restart = hintLabel(Tr::tr("This applies from the next start."));
    addChoice(Tr::tr("Theme"), {{Tr::tr("Dark"), false}, {Tr::tr("Light"), true}},
              preferences->theme() == Theme::Light, [=](const QVariant& light) {
                  preferences->setTheme(light.toBool() ? Theme::Light : Theme::Dark);
              });
    addChoice(Tr::tr("Interface scale"), scaleEntries(), preferences->interfaceScale(),
              [=](const QVariant& percent) {
                  preferences->setInterfaceScale(percent.toInt());
                  restart->show();
              });
    addChoice(Tr::tr("Language"), languageEntries(), preferences->language(),
              [=](const QVariant& code) {
                  preferences->setLanguage(code.toString());
                  restart->show();
              });
    form()->addRow(QString(), restart);
    restart->hide();
    addChoice(Tr::tr("Mouse wheel"), {{Tr::tr("Scrolls"), false}, {Tr::tr("Zooms"), true}},
              preferences->wheelAction() == WheelAction::Zoom, [=](const QVariant& zooms) {
                  preferences->setWheelAction(zooms.toBool() ? WheelAction::Zoom
                                                             : WheelAction::Scroll);
              });
    connect(addRow(Tr::tr("Grid colour"),
                   new ColorButton(preferences->gridColor(), ColorButton::Alpha::Chosen)),
            &ColorButton::colorChosen, preferences, &Preferences::setGridColor);

    body()->addWidget(headingLabel(Tr::tr("Keys")));
    body()->addWidget(new KeyEditor(shell), 1);
    resize(580, 640);
}

void PreferencesDialog::addChoice(const QString& label, const Entries& entries,
                                  const QVariant& present,
                                  const std::function<void(const QVariant&)>& store) {
    QComboBox* box = addRow(label, new QComboBox);
    for (const auto& [text, value] : entries)
        box->addItem(text, value);
    box->setCurrentIndex(std::max(0, box->findData(present)));
    connect(box, &QComboBox::activated, this, [box, store] { store(box->currentData()); });
}

} // namespace tilewright
