#pragma once

#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"

#include <functional>

namespace tilewright {

/// A real git repository in a temporary folder.
class GitBranches : public ScratchFolder {
public:
    GitBranches() { git("init -b ours"); }

    ProgramRun git(const QString& command) const {
        const QStringList settings{"-c", "user.name=Test",
                                   "-c", "user.email=test@example.invalid",
                                   "-c", "commit.gpgsign=false"};
        return runProgram("git", settings + command.split(u' '), path());
    }

    void commit() const {
        git("add .");
        git("commit --allow-empty -m step");
    }

    /// Commits what the folder holds, lets each branch change it, and merges theirs into ours.
    ProgramRun merge(const std::function<void()>& ours, const std::function<void()>& theirs) const {
        commit();
        git("checkout -B theirs");
        theirs();
        commit();
        git("checkout ours");
        ours();
        commit();
        return git("merge theirs -m merged");
    }
};

} // namespace tilewright
