#include "app/tools/feature.h"

#include "app/tools/arrange_actions.h"
#include "app/tools/edit_actions.h"
#include "app/tools/options_row.h"
#include "app/tools/tool_actions.h"

namespace tilewright {

void installTools(Shell& shell) {
    auto* input = new ToolInput(shell);
    shell.setCanvasInput(input);
    addToolActions(shell, input->choice());
    addEditActions(shell, *input);
    QMenu* arrange = addArrangeActions(shell, *input);
    shell.addToolOptions(new OptionsRow(shell, input->choice(), arrange));
}

} // namespace tilewright
