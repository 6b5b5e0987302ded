#pragma once

#include "app/properties/fields/field.h"
#include "app/state/shell.h"
#include "app/widgets/color_button.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QToolButton>

namespace tilewright {

class TextField : public QLineEdit, public Field<QString, EditStep::Typing> {
public:
    using Check = std::function<bool(const QString&)>;

    /// Text that fails `accepts` is marked and not reported, and goes when the field is left.
    explicit TextField(Check accepts = {});
    static bool isName(const QString& text) { return !text.trimmed().isEmpty(); }

    void display(const QString& value);

private:
    void showValue();

    QString m_value;
    bool m_reporting = false;
};

class NumberField : public QDoubleSpinBox, public Field<double, EditStep::Typing> {
public:
    NumberField(double least, double most, int decimals, const QString& suffix = {});

    void display(double value);

protected:
    QString textFromValue(double value) const override;
};

/// Two numbers of pixels, such as a position.
class PairField : public QWidget, public Field<QPointF, EditStep::Typing> {
public:
    PairField(const QString& firstName, const QString& secondName, double least = -largest);

    void display(QPointF value);

private:
    static constexpr double largest = 1 << 24;

    NumberField* m_first;
    NumberField* m_second;
    QPointF m_value;
};

class FlagField : public QCheckBox, public Field<bool, EditStep::Own> {
public:
    explicit FlagField(const QString& text = {});

    void display(bool value) { setChecked(value); }
};

class ChoiceField : public QComboBox, public Field<int, EditStep::Own> {
public:
    explicit ChoiceField(const QStringList& choices);

    void display(int value) { setCurrentIndex(value); }
};

/// A colour, or none.
class ColorField : public QWidget, public Field<std::optional<QRgb>, EditStep::Own> {
public:
    ColorField();

    void display(std::optional<QRgb> value);

private:
    ColorButton* m_swatch;
    QToolButton* m_clear;
};

/// An absolute path, or none.
class PathField : public QWidget, public Field<QString, EditStep::Own> {
public:
    PathField(Shell& shell, const FileRequest& request);

    void display(const QString& value);

private:
    QPushButton* m_choose;
    QToolButton* m_clear;
    QString m_value;
};

} // namespace tilewright
