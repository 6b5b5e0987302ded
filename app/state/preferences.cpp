#include "app/state/preferences.h"

#include <algorithm>

namespace tilewright {

Preferences::Preferences() {
    m_settings.beginGroup("keys");
    for (const QString& actionId : m_settings.childKeys())
        m_keys.insert(actionId, QKeySequence::fromString(m_settings.value(actionId).toString()));
    m_settings.endGroup();
}

Theme Preferences::theme() const {
    return m_settings.value("theme").toString() == "light" ? Theme::Light : Theme::Dark;
}

void Preferences::setTheme(Theme theme) {
    store("theme", theme == Theme::Light ? "light" : "dark");
}

int Preferences::interfaceScale() const {
    const int percent = m_settings.value("interfaceScale").toInt();
    return percent >= smallestScale && percent <= largestScale ? percent : 100;
}

void Preferences::setInterfaceScale(int percent) {
    store("interfaceScale", percent);
}

WheelAction Preferences::wheelAction() const {
    return m_settings.value("wheel").toString() == "zoom" ? WheelAction::Zoom : WheelAction::Scroll;
}

void Preferences::setWheelAction(WheelAction action) {
    store("wheel", action == WheelAction::Zoom ? "zoom" : "scroll");
}

QColor Preferences::gridColor() const {
    const QColor stored(m_settings.value("gridColor").toString());
    return stored.isValid() ? stored : QColor(0, 0, 0, 72);
}

void Preferences::setGridColor(const QColor& color) {
    store("gridColor", color.name(QColor::HexArgb));
}

QString Preferences::language() const {
    return m_settings.value("language").toString();
}

void Preferences::setLanguage(const QString& code) {
    store("language", code);
}

std::optional<QKeySequence> Preferences::reboundKey(const QString& actionId) const {
    return m_keys.contains(actionId) ? std::optional(m_keys[actionId]) : std::nullopt;
}

bool Preferences::isKeyTaken(const QKeySequence& key) const {
    return std::ranges::find(m_keys, key) != m_keys.end();
}

void Preferences::setReboundKey(const QString& actionId, const std::optional<QKeySequence>& key) {
    m_keys.remove(actionId);
    if (key) {
        std::replace(m_keys.begin(), m_keys.end(), *key, QKeySequence());
        m_keys.insert(actionId, *key);
    }
    storeKeys();
}

void Preferences::resetKeys() {
    m_keys.clear();
    storeKeys();
}

void Preferences::storeKeys() {
    m_settings.remove("keys");
    for (const auto& [actionId, key] : m_keys.asKeyValueRange())
        m_settings.setValue("keys/" + actionId, key.toString());
    emit keysChanged();
}

void Preferences::store(const char* key, const QVariant& value) {
    if (m_settings.value(key) == value)
        return;
    m_settings.setValue(key, value);
    emit changed();
}

} // namespace tilewright
