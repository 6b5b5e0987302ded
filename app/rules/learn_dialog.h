#pragma once

#include "app/preview/preview_dialog.h"
#include "app/rules/choice_boxes.h"
#include "core/learn/learning.h"

#include <QCheckBox>
#include <QListWidget>

namespace tilewright {

/// Learns rules from the selected patch, and shows them at work on the whole map.
class LearnDialog : public PreviewDialog {
public:
    /// There must be a selection.
    LearnDialog(Shell& shell, MapSession& session);

    /// The layer that has the rules, once they are accepted.
    LayerId ruleLayer() const { return m_lesson->layer; }

protected:
    LongEdit currentEdit() const override;
    void previewReady() override;

private:
    /// The worker fills it in, and learns only once for each pair of layers.
    struct Lesson {
        std::optional<LearnedRules> learned;
        LayerId layer = noLayer;
    };

    void startLesson();

    LayerBox* m_decorated;
    LayerBox* m_watched;
    LayerBox* m_into;
    QLabel* m_summary;
    QListWidget* m_rules;
    QCheckBox* m_keepsPatch;
    std::shared_ptr<Lesson> m_lesson;
    std::uint32_t m_seed = 1;
};

} // namespace tilewright
