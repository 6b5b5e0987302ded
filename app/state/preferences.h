#pragma once

#include <QColor>
#include <QKeySequence>
#include <QSettings>

#include <optional>

namespace tilewright {

enum class Theme { Dark, Light };
enum class WheelAction { Scroll, Zoom };

/// What the user chose in Preferences. Each setter stores its value at once.
/// A feature keeps settings of its own in a plain `QSettings`, which tests redirect.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    static constexpr int smallestScale = 75;
    static constexpr int largestScale = 300;

    Theme theme() const;
    void setTheme(Theme theme);

    /// In per cent, on top of the screen's own scale. Applies from the next start.
    int interfaceScale() const;
    void setInterfaceScale(int percent);

    /// What the wheel does without Ctrl.
    WheelAction wheelAction() const;
    void setWheelAction(WheelAction action);

    QColor gridColor() const;
    void setGridColor(const QColor& color);

    /// A code such as "de", or empty for the system's language. Applies from the next start.
    QString language() const;
    void setLanguage(const QString& code);

    /// The key that replaces an action's own, if any; an empty sequence takes the key away.
    std::optional<QKeySequence> reboundKey(const QString& actionId) const;
    /// Whether some action has been rebound to this key.
    bool isKeyTaken(const QKeySequence& key) const;
    /// Any other action that was rebound to the same key loses it.
    void setReboundKey(const QString& actionId, const std::optional<QKeySequence>& key);
    void resetKeys();

signals:
    /// Anything but a key has changed.
    void changed();
    void keysChanged();

private:
    void store(const char* key, const QVariant& value);
    void storeKeys();

    QSettings m_settings;
    QMap<QString, QKeySequence> m_keys;
};

} // namespace tilewright
