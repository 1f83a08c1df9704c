-- Argo CD's health check for a MessagePassingJob. docs/gitops.md says how to install it.
local status = obj.status or {}
if status.observedGeneration ~= obj.metadata.generation then
  return { status = "Progressing", message = "Waiting for the operator" }
end

local health = { Succeeded = "Healthy", Failed = "Degraded", Suspended = "Suspended" }
local result = { status = health[status.phase] or "Progressing" }
for _, condition in ipairs(status.conditions or {}) do
  if condition.type == "Ready" then
    result.message = condition.message
  end
end
return result
