#pragma once

#include "app/fields/property_page.h"
#include "app/widgets/empty_state.h"

#include <QButtonGroup>
#include <QScrollArea>

namespace tilewright {

/// The properties of one thing at a time. It turns to whatever was last chosen in the editor,
/// unless it has been told to show the cell.
class PropertiesPanel : public QWidget {
public:
    enum class Topic { Map, Layer, Brush, Objects, Cell };

    explicit PropertiesPanel(Shell& shell);

    void showTopic(Topic topic);
    /// Lets the user type over the first field on show, which is a name.
    void editFirstField();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct TopicPages {
        QString name;
        /// The first that has something to show is shown.
        QList<PropertyPage*> pages;
        QString whenEmpty;
        /// Each that has something to show follows it.
        QList<PropertyPage*> appendices{};
    };

    Topic topic() const { return static_cast<Topic>(m_buttons.checkedId()); }
    void addTopic(const QString& icon, const TopicPages& topic);
    void followEditor();
    void turnTo(Topic topic);
    void followFocus(QWidget* focused);
    void endSteps();
    void refresh();

    Shell& m_shell;
    QList<TopicPages> m_topics;
    QButtonGroup m_buttons;
    QBoxLayout* m_header;
    QLabel* m_title;
    QScrollArea* m_scroller;
    EmptyState* m_empty;
    bool m_isOutdated = false;
};

} // namespace tilewright
