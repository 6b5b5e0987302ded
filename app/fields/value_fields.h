#pragma once

#include "app/fields/field.h"
#include "app/state/shell.h"
#include "app/widgets/color_button.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace tilewright {

/// Gives `field` its layout: a control that takes the room, and a small button after it.
void layOutWithButton(QWidget* field, QWidget* control, QToolButton* button);

class TextField : public QLineEdit, public Field<QString, EditStep::Typing> {
public:
    using Check = std::function<bool(const QString&)>;

    /// Text that fails `accepts` is marked and not reported, and goes when the field is left.
    explicit TextField(Check accepts = {});
    static bool isName(const QString& text) { return !text.trimmed().isEmpty(); }

    /// For a name that others go by: nothing is reported until Enter, or until the field is left.
    void reportOnlyWhenDone() { m_waits = true; }
    /// As if it were left.
    void finishTyping() { emit editingFinished(); }

    void display(const QString& value);
    void displayMixed();

private:
    void showValue();

    QString m_value;
    bool m_reporting = false;
    bool m_waits = false;
};

/// Text of several lines.
class LinesField : public QPlainTextEdit, public Field<QString, EditStep::Typing> {
public:
    LinesField();

    void display(const QString& value);
    void displayMixed();

private:
    QString typedText() const;
};

class NumberField : public QDoubleSpinBox, public Field<double, EditStep::Typing> {
public:
    NumberField(double least, double most, int decimals, const QString& suffix = {});

    void display(double value);
    void displayMixed() { setMixed(true); }

protected:
    QString textFromValue(double value) const override;

private:
    void setMixed(bool mixed);

    QString m_suffix;
    bool m_isMixed = false;
};

/// Two numbers of pixels, such as a position.
class PairField : public QWidget, public Field<QPointF, EditStep::Typing> {
public:
    PairField(const QString& firstName, const QString& secondName, double least = -largest);

    /// For a pair of factors or shares.
    static PairField* ofFactors(const QString& firstName, const QString& secondName, double least,
                                double most);
    /// For a width and height in whole numbers, which are reported only when typed to the end.
    static PairField* ofSides(const QString& name, int least, int most);

    void display(QPointF value) { displayEach({value}); }
    void displayEach(const QList<QPointF>& values);
    void displayMixed();
    /// `own` with just that number which was edited last.
    QPointF withEdit(QPointF own) const;

private:
    static constexpr double largest = 1 << 24;

    NumberField* m_first;
    NumberField* m_second;
    QPointF m_value;
    bool m_editedFirst = true;
};

inline void displayValues(PairField* control, const QList<QPointF>& values) {
    control->displayEach(values);
}

class FlagField : public QCheckBox, public Field<bool, EditStep::Own> {
public:
    explicit FlagField(const QString& text = {});

    void display(bool value) { setCheckState(value ? Qt::Checked : Qt::Unchecked); }
    void displayMixed() { setCheckState(Qt::PartiallyChecked); }

protected:
    void nextCheckState() override { display(checkState() != Qt::Checked); }
};

class ChoiceField : public QComboBox, public Field<int, EditStep::Own> {
public:
    explicit ChoiceField(const QStringList& choices);

    void display(int value) { setCurrentIndex(value); }
    void displayMixed();
};

/// A colour, or none.
class ColorField : public QWidget, public Field<std::optional<QRgb>, EditStep::Own> {
public:
    ColorField();

    void display(std::optional<QRgb> value);
    void displayMixed();

private:
    ColorButton* m_swatch;
    QToolButton* m_clear;
};

/// An absolute path, or none.
class PathField : public QWidget, public Field<QString, EditStep::Own> {
public:
    PathField(Shell& shell, const FileRequest& request);

    void display(const QString& value);
    void displayMixed();

private:
    QPushButton* m_choose;
    QToolButton* m_clear;
    QString m_value;
};

} // namespace tilewright
