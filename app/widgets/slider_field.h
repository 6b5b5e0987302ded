#pragma once

#include <QSlider>
#include <QSpinBox>

namespace tilewright {

/// A slider with its number beside it, which can also be typed.
class SliderField : public QWidget {
    Q_OBJECT

public:
    SliderField(const QString& name, int minimum, int maximum, int value,
                const QString& suffix = {});

    int value() const { return m_slider->value(); }
    /// Sends no signal.
    void setValue(int value);

signals:
    void valueEdited(int value);

private:
    QSlider* m_slider;
    QSpinBox* m_number;
};

} // namespace tilewright
