// Exits with 0 when the table fits the service, 1 when a request could fail, and 2 when nothing could be compared.
import { toFailure } from '@contract/failure'
import { checkApi } from './check-api/report'

try {
  const { report, breaks } = await checkApi(process.argv[2] ?? '')
  console.log(report)
  process.exitCode = breaks ? 1 : 0
} catch (error) {
  console.error(`${toFailure(error).message}\nUsage: npm run check:api -- URL`)
  process.exitCode = 2
}
