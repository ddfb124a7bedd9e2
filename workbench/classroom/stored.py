"""The former name of `design_json`."""

from workbench.classroom.design_json import design_from as design_from
