#pragma once

#include "core/import/atlas/survey.h"
#include "core/import/pack/things.h"

namespace tilewright {

/// What one image holds, by one way of reading it.
struct SheetContents {
    Survey survey;
    QList<FoundThing> things{};
    /// The image is one picture, and has neither terrains nor things.
    bool isSprite = false;

    static SheetContents ofSprite(std::optional<QRgb> colorKey = {});
    /// Each adds the things among the tiles that no sure terrain takes.
    static SheetContents of(const Survey& survey, const QImage& decoded);
    static SheetContents of(const SheetPlan& plan, const QImage& decoded);

    /// With the doubtful terrains too.
    SheetPlan plan() const { return survey.planOf(survey.terrains); }
};

/// `surveyImage`, helped by the grid that an Aseprite file has.
[[nodiscard]] Result<Survey> surveyFile(const ImageSource& source, const QImage& decoded,
                                        const SheetHints& hints, const TaskPart& task);

/// Whether the image is better taken whole than as the tiles or terrains of its survey.
bool looksLikeSprite(const QImage& decoded, const Survey& survey);

} // namespace tilewright
