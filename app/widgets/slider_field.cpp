#include "app/widgets/slider_field.h"

#include "app/widgets/controls.h"

#include <QBoxLayout>

namespace tilewright {

SliderField::SliderField(const QString& name, int minimum, int maximum, int value,
                         const QString& suffix)
    : m_slider(new QSlider(Qt::Horizontal)), m_number(spinBox(minimum, maximum, value, suffix)) {
    m_slider->setRange(minimum, maximum);
    m_slider->setValue(value);
    m_number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_number->setKeyboardTracking(false);
    describe(m_slider, name);
    describe(m_number, name);
    setFocusProxy(m_slider);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_number);

    const auto edit = [this](int edited) {
        setValue(edited);
        emit valueEdited(edited);
    };
    connect(m_slider, &QSlider::valueChanged, this, edit);
    connect(m_number, &QSpinBox::valueChanged, this, edit);
}

void SliderField::setValue(int value) {
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietNumber(m_number);
    m_slider->setValue(value);
    m_number->setValue(value);
}

} // namespace tilewright
