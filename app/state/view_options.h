#pragma once

#include <QObject>
#include <QSettings>

namespace tilewright {

enum class ViewOption {
    Grid,
    DimOtherLayers,
    Pins,
    Misfits,
    Passability,
    Animation,
    Collision,
    Parallax,
    CameraFrame,
    References
};

/// The switches of the View menu, which all maps share. They are remembered between runs.
class ViewOptions : public QObject {
    Q_OBJECT

public:
    ViewOptions();

    bool isOn(ViewOption option) const { return m_on.contains(option); }
    void set(ViewOption option, bool on);

signals:
    void changed(tilewright::ViewOption option);

private:
    QSettings m_settings;
    QList<ViewOption> m_on;
};

} // namespace tilewright
