#include "app/maps/anchor_picker.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/base/tr.h"

#include <QGridLayout>

namespace tilewright {

AnchorPicker::AnchorPicker() {
    constexpr std::array columns{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    constexpr std::array rows{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    const QStringList names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                            Tr::tr("Left"),        Tr::tr("Centre"), Tr::tr("Right"),
                            Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->setColumnStretch(3, 1);
    for (int index = 0; index < names.size(); ++index) {
        auto* button = new QToolButton;
        button->setCheckable(true);
        button->setFixedSize(30, 30);
        describe(button, names[index]);
        m_buttons.addButton(button, (columns[index % 3] | rows[index / 3]).toInt());
        grid->addWidget(button, index / 3, index % 3);
        connect(button, &QToolButton::toggled, this, [this, button](bool checked) {
            button->setIcon(checked ? themedIcon("map") : QIcon());
            if (checked)
                emit anchorChanged();
        });
    }
    m_buttons.buttons().constFirst()->setChecked(true);
    setFocusProxy(m_buttons.checkedButton());
}

} // namespace tilewright
