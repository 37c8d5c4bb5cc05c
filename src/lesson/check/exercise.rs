//! Checks that an exercise's solution passes, and that its starter does not.

use std::rc::Rc;

use super::names::{Vocabulary, has_routine, suggesting_routine};
use super::{Checker, Interrupted};
use crate::engine::{Context, Program};
use crate::lesson::exercise::Verdict;
use crate::lesson::model::{Ban, Exercise};
use crate::source::{Diagnostic, Source};
use crate::timeline::Run;

impl Checker<'_> {
    pub(super) async fn exercise(
        &mut self,
        index: usize,
        exercise: &Exercise,
        solution: &dyn Program,
    ) -> Result<(), Interrupted> {
        let before = self.workbook.context(index);
        if self.knows_names {
            self.exercise_names(exercise, &*before, solution);
        }
        if !self.knows_state {
            return Ok(());
        }
        let key = &exercise.solution.key;
        let verdict = self.workbook.judge(index, &exercise.solution.source).await;
        match self.unless_blocked(verdict)? {
            Some(Verdict::Passed { .. }) => {
                self.false_claims(index, exercise, solution).await?;
                self.rare_results(index, exercise).await?;
                self.starter(index, exercise).await?;
            }
            Some(Verdict::Refused(faults)) => {
                self.report(
                    faults
                        .into_iter()
                        .map(|it| it.note("« solution » est donc refusée")),
                );
            }
            Some(failed @ Verdict::Failed(_)) => {
                let error = key.error("« solution » ne passe pas ses propres essais");
                self.report([error.note(failed.to_string())]);
            }
            None => {}
        }
        Ok(())
    }

    /// With a slip in `f(2) = 5`, both sides give `faux` for nearly any answer.
    async fn false_claims(
        &mut self,
        index: usize,
        exercise: &Exercise,
        solution: &dyn Program,
    ) -> Result<(), Interrupted> {
        let context = self.workbook.context(index).with_routines_of(solution);
        let memory = self.workbook.memory(index).await;
        let Some(memory) = self.unless_blocked(memory)? else {
            return Ok(());
        };
        let plain = exercise.trials.iter().filter(|it| it.setup.is_none());
        for (call, inputs) in plain.filter_map(|it| Some((it.call.as_ref()?, &it.inputs))) {
            let claim = context.read(call, &[]).ok().filter(|it| it.is_equality);
            let Some((claim, Ok(program))) = claim.map(|it| (it, context.compile_expression(call)))
            else {
                continue;
            };
            let mut run = Run::new(program, &*memory, 0, inputs.clone(), self.workbook.host());
            run.finish().await;
            if run
                .result()
                .is_some_and(|it| it.as_boolean() == Some(false))
                && !run.has_drawn()
            {
                let warning =
                    call.warning(claim.span, "avec « solution », cette égalité est fausse");
                self.report([warning
                    .hint("n'écrire que l'appel : le résultat attendu est celui de la solution")]);
            }
        }
        Ok(())
    }

    async fn rare_results(&mut self, index: usize, exercise: &Exercise) -> Result<(), Interrupted> {
        if exercise.random.as_ref().is_some_and(|it| it.by_frequencies) {
            let verdict = self
                .workbook
                .verdict(index, &exercise.solution.source, true)
                .await;
            if self.unless_blocked(verdict)?.is_some_and(|it| !it.passed()) {
                let title =
                    "une réponse juste peut être refusée : certains résultats sont trop rares";
                let warning = exercise.solution.key.warning(title);
                self.report([
                    warning.hint("augmenter « fois », ou réduire le nombre de résultats possibles")
                ]);
            }
        }
        Ok(())
    }

    async fn starter(&mut self, index: usize, exercise: &Exercise) -> Result<(), Interrupted> {
        let (source, fault) = match &exercise.starter {
            Some(starter) => (
                starter.source.clone(),
                starter.key.error("« depart » passe déjà tous les essais"),
            ),
            None => (
                Rc::new(Source::new("", "")),
                exercise
                    .solution
                    .key
                    .error("une réponse vide passe tous les essais"),
            ),
        };
        let verdict = self.workbook.judge(index, &source).await;
        if self.unless_blocked(verdict)?.is_some_and(|it| it.passed()) {
            self.report([
                fault.hint("ajouter à « essais » un cas qui le distingue de « solution »")
            ]);
        }
        Ok(())
    }

    fn exercise_names(
        &mut self,
        exercise: &Exercise,
        before: &dyn Context,
        solution: &dyn Program,
    ) {
        self.report(
            exercise
                .banned
                .iter()
                .filter_map(|ban| unknown_ban(ban, before)),
        );
        let trials = || {
            exercise
                .trials
                .iter()
                .chain(exercise.random.as_ref().map(|it| &it.trial))
        };
        let mut context = before.with_routines_of(solution);
        for setup in trials().filter_map(|trial| trial.setup.as_ref()) {
            match context.compile(setup) {
                Ok(program) => context = program.context(),
                Err(faults) => return self.report(faults),
            }
        }
        let Ok(solution) = context.compile(solution.source()) else {
            return;
        };
        self.doubts(&*solution);
        let mut vocabulary = Vocabulary::new(solution.context());
        self.report(trials().filter_map(|trial| vocabulary.expression(trial.call.as_ref()?)));
        if let Some(Ok(starter)) = exercise
            .starter
            .as_ref()
            .map(|it| context.compile(&it.source))
        {
            vocabulary.add(&*starter.context());
        }
        self.report(exercise.views.iter().flat_map(|view| vocabulary.view(view)));
        vocabulary.add_name("resultat");
        self.report(
            exercise
                .verifier
                .iter()
                .filter_map(|it| vocabulary.expression(it)),
        );
    }
}

fn unknown_ban(ban: &Ban, before: &dyn Context) -> Option<Diagnostic> {
    let is_known = before.language().can_ban(&ban.written) || has_routine(before, &ban.written);
    (!is_known).then(|| {
        let title = format!(
            "« interdit » cite {}, qui n'est pas une fonction connue",
            ban.written
        );
        suggesting_routine(ban.place.error(title), &ban.written, before)
    })
}
